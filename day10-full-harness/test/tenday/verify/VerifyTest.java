package tenday.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tenday.run.Ending;
import tenday.testing.AgentTest;

class VerifyTest extends AgentTest {
    @Test
    void aFalseClaimGoesBackAsTextUntilTheCheckPasses() throws Exception {
        provider.replies(answer("Done."), bash("touch made"), answer("Really done."));

        assertThat(agent.run("--mode=auto", "--verify", "ls made")).isEqualTo(Ending.done("Really done."));
        assertThat(provider.requests().get(1).at("/messages/3/content").asText())
                .contains("You are not done", "No such file");
    }

    @Test
    void butOnlyThreeTimes() throws Exception {
        provider.replies(answer("Done."));

        Ending ending = agent.run("--verify", "echo red; exit 7");

        assertThat(ending.name()).isEqualTo("verify_failed");
        assertThat(ending.exitCode()).isEqualTo(1);
        assertThat(ending.text()).endsWith("red\n[exit code 7]");
        assertThat(provider.requests()).hasSize(4);
    }

    @Test
    void neitherAChildsReportNorAnEmptyReplyIsChecked() throws Exception {
        provider.replies(
                calls(call("task", Map.of("prompt", "look"))), answer("A report."), answer(""), answer("Done."));

        assertThat(agent.run("--verify", "echo ran >> checks").isDone()).isTrue();
        assertThat(workspace.resolve("checks")).hasContent("ran");
    }

    @Test
    void theTimeLimitCutsTheCheckAndAnEmptyCheckIsRefused() throws Exception {
        provider.replies(answer("Done."));

        assertThat(agent.run("--verify", "sleep 600", "--max-time", "1s").name())
                .isEqualTo("max_time");
        assertThat(agent.run("--verify", " ").exitCode()).isEqualTo(2);
    }
}
