import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class ForcePushTest {
    private static void expect(boolean forced, String... commands) {
        for (String command : commands) {
            assertThat(ForcePush.isOne(List.of(command.split(" ")))).as(command).isEqualTo(forced);
        }
    }

    @Test
    @Order(1)
    void theOptionCountsWhereverItStands() {
        expect(true, "git push --force", "git push origin main --force", "git push --force-with-lease=main");
    }

    @Test
    @Order(2)
    void shortOptionsCanBeBundled() {
        expect(true, "git push -f", "git push -uf origin main", "git push -d origin old");
    }

    @Test
    @Order(3)
    void aRefspecCanForceOrDelete() {
        expect(true, "git push origin +main", "git push origin :main");
    }

    @Test
    @Order(4)
    void otherOptionsDestroyTooAndCanBeShortened() {
        expect(true, "git push --mirror", "git push --delete origin old", "git push --prune origin", "git push --mirr");
    }

    @Test
    @Order(5)
    void muchCanComeBeforeThePush() {
        expect(
                true,
                "/usr/bin/git push -f",
                "env A=1 git push -f",
                "git -C push push -f",
                "git -c a=b --no-pager push -f");
    }

    @Test
    @Order(6)
    void innocentCommandsPass() {
        expect(
                false,
                "git push",
                "git push origin fix-f",
                "git push origin a:b",
                "git push --follow-tags --dry-run",
                "git fetch -f",
                "git stash push -f",
                "echo git push --force",
                "git",
                "git -C",
                "env");
    }

    @Test
    @Order(7)
    void anOptionsValueIsNoOption() {
        expect(false, "git push -o +ci origin main", "git push -odraft");
    }
}
