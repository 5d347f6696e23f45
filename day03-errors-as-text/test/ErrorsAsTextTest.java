import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.ReplayedRun;

/** A real model's first edit matches in two places, and is refused. */
class ErrorsAsTextTest {
    @TempDir
    Path folder;

    @Test
    void aFailedCallBecomesAResultThatTheModelActsOn() throws Exception {
        ReplayedRun run = ReplayedRun.of("day03/two-matches", folder);

        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.sent("tool").get(0)).startsWith("Error: ").contains("more than once");
        assertThat(run.workspace().resolve("menu.txt"))
                .content()
                .contains("Assam")
                .doesNotContain("Asam");
    }
}
