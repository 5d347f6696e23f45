package tenday.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.call;

import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tenday.testing.AgentTest;
import tenday.testing.Replies;

/** What a script can tell from the exit code, and what it must say beforehand. */
class NoTerminalTest extends AgentTest {
    @Test
    void aCallThatNobodyCouldApproveIsNoSuccess() throws Exception {
        provider.replies(
                Replies.calls(call("write_file", Map.of("path", "a", "content", "a"))), Replies.answer("All done."));

        var exit = process().run("--sandbox=off", "Task");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.out()).isEqualToIgnoringNewLines("All done.");
        assertThat(exit.err()).contains("not_approved", "--mode accept-edits");
    }

    @Test
    @Tag("slow")
    void aWorkspacesServerHearsNothingUntilItIsTrusted() throws Exception {
        provider.replies(Replies.answer("Done."));
        write(".env", "AGENT_BASE_URL=" + provider.settings().get("AGENT_BASE_URL"));
        Map<String, String> noServer = Map.of("AGENT_BASE_URL", "");

        assertThat(process().with(noServer).run("--sandbox=off", "Task").code()).isEqualTo(2);
        assertThat(provider.requests()).isEmpty();
        assertThat(process()
                        .with(noServer)
                        .run("--sandbox=off", "--trust", "Task")
                        .code())
                .isZero();
    }
}
