import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.ReplayedRun;

/** Six months of sales do not fit the window of 5,000 tokens that the scenario sets. */
class CompactionTest {
    @TempDir
    Path folder;

    @Test
    void aSummaryMakesRoomAndTheTaskIsKeptWordForWord() throws Exception {
        ReplayedRun run = ReplayedRun.of("day05/sales", folder);

        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.requests())
                .as("A summary is asked for without tools")
                .anyMatch(request -> !request.has("tools"));
        assertThat(run.requests())
                .as("At four characters a token")
                .allMatch(request -> request.toString().length() < 4 * 5_000);
        assertThat(run.sent("user").get(0))
                .startsWith("Go through the sales of January to June, and tell me whether any day is missing.");
    }
}
