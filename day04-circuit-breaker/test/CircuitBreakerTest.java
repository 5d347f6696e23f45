import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.ReplayedRun;

/** What may pass is tried again, and what goes on by itself is stopped. */
class CircuitBreakerTest {
    @TempDir
    Path folder;

    @Test
    void aRefusedRequestIsSentAgain() throws Exception {
        ReplayedRun run = ReplayedRun.of("day04/hours", folder);

        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.requests().get(2)).isEqualTo(run.requests().get(1));
    }

    @Test
    void aModelThatGoesInCirclesIsStoppedLongBeforeTheLastStep() throws Exception {
        ReplayedRun run = ReplayedRun.of("day04/again-and-again", folder, "--max-steps", "50");

        assertThat(run.exitCode()).as(run.log()).isEqualTo(3);
        assertThat(run.requests()).hasSizeLessThan(10);
    }
}
