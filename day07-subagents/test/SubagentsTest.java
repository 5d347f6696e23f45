import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.ReplayedRun;

/** The scripted model hands the reading of four long logs to a subagent. */
class SubagentsTest {
    @TempDir
    Path folder;

    @Test
    void theSubagentReadsTheLogsAndTheParentGetsOnlyItsReport() throws Exception {
        ReplayedRun run = ReplayedRun.of("day07/till-log", folder, "--mode", "accept-edits");

        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.requests()).anyMatch(request -> request.toString().contains("receipt printed"));
        assertThat(run.sent("tool")).noneMatch(result -> result.contains("receipt printed"));
        assertThat(run.workspace().resolve("tills.txt")).content().contains("till 3: off");
    }
}
