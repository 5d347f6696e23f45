import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.ReplayedRun;

/** A real model runs sed without -i, which changes nothing, and says that it is done. */
class VerifyTest {
    @TempDir
    Path folder;

    @Test
    void aFalseClaimIsSentBackUntilTheCheckPasses() throws Exception {
        ReplayedRun run = ReplayedRun.of("day08/sed-without-i", folder, "--mode", "auto", "--verify", "sh test.sh");

        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.sent("user")).singleElement().asString().contains("from 9 to 8", "$ sh test.sh");
        assertThat(run.sent("tool")).as("The failed try is left out").hasSize(1);
        assertThat(run.workspace().resolve("hours.txt")).hasContent("We open at 8.");
    }
}
