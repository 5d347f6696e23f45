package tenday.eval;

import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tenday.testing.AgentProcess;
import tenday.testing.AgentProcess.Exit;
import tenday.testing.TestAgents;

/** The lesson's own small runner. */
class TinyEvalTest {
    @RegisterExtension
    final WireMockExtension model = WireMockExtension.newInstance()
            .options(options()
                    .bindAddress("127.0.0.1")
                    .dynamicPort()
                    .usingFilesUnderDirectory("small-tasks/scripted-model"))
            .build();

    @TempDir
    Path folder;

    private AgentProcess runner() {
        return new AgentProcess(folder).withMainClass("TinyEval").withJvmOption("-Djava.io.tmpdir=" + folder);
    }

    private void addTask(String name, String command) throws Exception {
        Path task = Files.createDirectories(folder.resolve("suite/" + name + "/workspace"))
                .getParent();
        Files.writeString(task.resolve("workspace/cups.txt"), "one\n");
        Files.writeString(task.resolve("prompt.md"), command);
        Files.writeString(task.resolve("check.sh"), "test $(wc -l < cups.txt) = 2");
    }

    /** The agent here is bash, and a task is its command. */
    @Test
    void eachTrialStartsAfreshAndOnlyTheCheckCounts() throws Exception {
        addTask("claims", "echo 'I have added a cup.'");
        addTask("works", "test $AGENT_MODE = auto && echo two >> cups.txt; exit 1");

        Exit exit = runner().run("suite", "3", "env", "bash", "-c");

        assertThat(exit.out())
                .containsPattern("claims +\\. +\\. +\\.\\R")
                .containsPattern("works +ok ok ok\\R")
                .contains("Passed 3 of 6: 50%", "expect 9% to 91%");
    }

    @Test
    void anAgentThatIsNotSetUpGetsNoScore() throws Exception {
        addTask("any", "exit 2");

        Exit exit = runner().run("suite", "1", "env", "bash", "-c");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.err()).contains("set-up is wrong");
        assertThat(exit.out()).isEmpty();
    }

    @Test
    @Tag("slow")
    void theScriptedModelPassesSomeChoresAndFailsSome() throws Exception {
        Exit exit = runner().with(Map.of(
                        "AGENT_BASE_URL", "http://127.0.0.1:" + model.getPort() + "/v1", "AGENT_MODEL", "scripted"))
                .run(
                        Path.of("small-tasks/tune").toRealPath().toString(),
                        "1",
                        "env",
                        "bash",
                        "-c",
                        TestAgents.day(1).line() + " \"$0\"");

        assertThat(exit.out())
                .containsPattern("copy-file +ok")
                .contains(" of 22")
                .doesNotContain("Passed 22");
        assertThat(model.findAllUnmatchedRequests()).isEmpty();
        assertThat(model.getAllServeEvents()).hasSize(44);
    }
}
