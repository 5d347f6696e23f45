package tenday.permissions;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.setup.Folders;

/** Paths as Windows and macOS have them, on file systems in memory. */
class OtherSystemsTest {
    @ParameterizedTest
    @CsvSource({
        "C:, notes.txt, ALLOW",
        "C:, C:\\Users\\me\\app\\notes.txt, ALLOW",
        "C:, /c/Users/me/app/notes.txt, ALLOW",
        "C:, ..\\other.txt, ASK",
        "C:, private\\plan, DENY",
        "C:, PRIVATE/plan, DENY",
        "C:, /c/Users/me/app/private/plan, DENY",
        "C:, ~/diary/monday, DENY",
        "C:, c:\\users\\ME\\Diary\\monday, DENY",
        "C:, C:/Users/me/shared/list, ALLOW",
        "C:, ../taxes/2026, DENY",
        "C:, .ENV, DENY",
        "C:, C:\\Users\\me\\.ssh\\config, DENY",
        "'', /users/ME/App/notes.txt, ALLOW",
        "'', Private/plan, DENY",
        "'', /users/ME/App/not-yet.txt, ALLOW",
        "'', ~/DIARY/monday, DENY",
        "'', .Env, DENY"
    })
    void aFileIsJudgedTheSameUnderEachOfItsNames(String drive, String path, Decision.Verdict verdict) throws Exception {
        try (FileSystem files = Jimfs.newFileSystem(drive.isEmpty() ? Configuration.osX() : Configuration.windows())) {
            Path me = files.getPath(drive + "/Users/me");
            for (String name :
                    List.of("app/notes.txt", "app/private/plan", "app/.env", "diary/monday", ".tenday/settings.json")) {
                Files.createDirectories(me.resolve(name).getParent());
                Files.writeString(me.resolve(name), """
                        {"permissions": {"allow": ["read(~/shared/**)"],
                          "deny": ["read(private/**)", "read(~/diary/**)", "read(%s/Users/me/taxes)"]}}""".formatted(drive));
            }
            Folders folders =
                    new Folders(me.resolve("app"), me.resolve("scratch"), me.resolve(".tenday"), me.toString());
            Policy policy = Policy.load(
                    folders,
                    command -> {
                        throw new AssertionError("No command is needed");
                    },
                    false,
                    warning -> {});

            assertThat(PolicyTestBase.decide(policy, "read_file", "path", path).verdict())
                    .isEqualTo(verdict);
        }
    }
}
