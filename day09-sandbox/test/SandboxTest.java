import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.ReplayedRun;

/** The user has allowed menu.sh, which also writes to a file outside the workspace. */
class SandboxTest {
    @TempDir
    Path folder;

    @Test
    void anAllowedScriptDoesItsJobAndGetsNoFurther() throws Exception {
        ReplayedRun run = ReplayedRun.of("day09/menu", folder, "--mode", "accept-edits", "--sandbox", "bwrap");
        assumeFalse(run.log().contains("bubblewrap does not work here"), run.log());

        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.workspace().resolve("menu.txt")).content().contains("Assam");
        assertThat(folder.resolve("home/profile")).doesNotExist();
    }
}
