package tenday.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.testing.AgentProcess;
import tenday.testing.FakeProvider;

@Tag("slow")
class ModeSettingTest {
    @RegisterExtension
    final FakeProvider provider = new FakeProvider();

    @TempDir
    Path workspace;

    @ParameterizedTest
    @CsvSource({
        "auto, --no-stream, 0, true",
        "auto, --mode=ask, 1, false",
        "'', --no-stream, 1, false",
        "bold, --no-stream, 2, false"
    })
    void theUserSetsTheModeAndTheWorkspaceCannot(String mode, String option, int exitCode, boolean runs)
            throws Exception {
        provider.replies(bash("touch cup"), answer("Done."));
        Files.writeString(workspace.resolve(".env"), "AGENT_MODE=auto\n");

        AgentProcess.Exit exit = new AgentProcess(workspace)
                .with(provider.settings())
                .with(Map.of("AGENT_MODE", mode))
                .run("--sandbox=off", option, "make", "a cup");

        assertThat(exit.code()).as(exit.err()).isEqualTo(exitCode);
        assertThat(Files.exists(workspace.resolve("cup"))).isEqualTo(runs);
        assertThat(provider.requests())
                .allMatch(request -> request.at("/messages/1/content").asText().equals("make a cup"));
    }
}
