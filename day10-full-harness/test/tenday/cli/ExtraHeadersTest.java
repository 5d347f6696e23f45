package tenday.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;

import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.run.Ending;
import tenday.testing.AgentTest;

class ExtraHeadersTest extends AgentTest {
    private static final String HEADERS = "{\"X-Gateway\": \"Bearer hush-hush-1\"}";

    @Test
    @Tag("slow")
    void theyAreSentAndReachNoCommandScreenOrTrace() throws Exception {
        provider.replies(bash("env"), answer("Your token is hush-hush-1."));

        var exit = process()
                .with(Map.of("AGENT_EXTRA_HEADERS", HEADERS))
                .run("--mode=auto", "--sandbox=off", "--trace", "trace", "go");

        assertThat(provider.received().get(0).getHeader("X-Gateway")).isEqualTo("Bearer hush-hush-1");
        assertThat(exit.out() + exit.err() + provider.results() + Files.readString(workspace.resolve("trace")))
                .contains("[key hidden]")
                .doesNotContain("hush");
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true"})
    void theyGoOnlyToAServerThatTheSameHandChose(boolean workspacesHeaders, boolean workspacesServer) throws Exception {
        provider.replies(answer("Done."));
        String url = provider.settings().get("AGENT_BASE_URL");
        write(
                ".env",
                (workspacesHeaders ? "AGENT_EXTRA_HEADERS='" + HEADERS + "'\n" : "")
                        + (workspacesServer ? "AGENT_BASE_URL=" + url : ""));

        agent.with("AGENT_EXTRA_HEADERS", workspacesHeaders ? "" : HEADERS)
                .with("AGENT_BASE_URL", workspacesServer ? "" : url)
                .run();

        assertThat(provider.received().get(0).containsHeader("X-Gateway"))
                .isEqualTo(workspacesHeaders == workspacesServer);
        assertThat(agent.notices("warning").toString().contains("is not sent"))
                .isEqualTo(workspacesHeaders != workspacesServer);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"X-A: hush", "{\"X-A\": \"hush\\r\\nX-B: 1\"}", "{\"Host\": \"hush\"}", "{\"X-A: hush\": \"\"}"})
    void aBadOneIsRefusedWithoutBeingShown(String headers) throws Exception {
        Ending ending = agent.with("AGENT_EXTRA_HEADERS", headers).run();

        assertThat(ending.exitCode()).isEqualTo(2);
        assertThat(ending.text()).contains("AGENT_EXTRA_HEADERS").doesNotContain("hush");
    }
}
