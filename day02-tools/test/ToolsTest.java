import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.ReplayedRun;

/** The scripted model uses edit_file if it is offered. Otherwise it uses sed, to which & means something else. */
class ToolsTest {
    @TempDir
    Path folder;

    @Test
    void theModelIsToldOfEachToolAndAnEditIsLiteral() throws Exception {
        ReplayedRun run = ReplayedRun.of("day02/sign", folder);

        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.requests().get(0).path("tools"))
                .map(tool -> tool.at("/function/name").asText())
                .containsExactly("bash", "read_file", "write_file", "edit_file");
        assertThat(run.workspace().resolve("sign.txt")).content().startsWith("Welcome to Tea & Cake\n");
    }
}
