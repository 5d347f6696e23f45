import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.ReplayedRun;

/** The project's AGENTS.md says that prices are in cents. The task does not. */
class TurnsTest {
    @TempDir
    Path folder;

    @Test
    void theProjectsRulesAreSentAndTheConversationIsSaved() throws Exception {
        ReplayedRun run = ReplayedRun.of("day10/price-list", folder, "--mode", "accept-edits");

        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.sent("system").get(0)).contains("Prices are in cents");
        assertThat(run.workspace().resolve("prices/rooibos.txt")).hasContent("320");
        assertThat(folder.resolve("home/tiny-agent").toFile().listFiles())
                .singleElement()
                .satisfies(saved -> assertThat(saved).content().contains("rooibos"));
    }
}
