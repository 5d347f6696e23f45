package tenday.permissions;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tenday.testing.AgentTest;

/** The prompt, on a real pseudo-terminal. */
@Tag("slow")
class TerminalAskerTest extends AgentTest {
    static final String PROMPT = "n and a reason: ";

    @Test
    void onceAlwaysAndNoWithAReason() throws Exception {
        provider.replies(
                bash("echo 1 >> log"),
                bash("sed -i '$a2' log"),
                bash("sed -i '$a2' log"),
                bash("echo 4 >> other # \033[2K\rls"),
                calls(call("edit_file", Map.of("path", "log", "old_text", "1", "new_text", "one"))),
                calls(call("write_file", Map.of("path", "new", "content", "added"))),
                answer("ok"));
        var running = processOnTerminal().start("--sandbox=off", "go");

        running.typeAfter(PROMPT, 1, "\n");
        running.typeAfter(PROMPT, 2, "y\n");
        running.typeAfter(PROMPT, 3, "a\n");
        running.typeAfter(PROMPT, 4, "n 用 log\n");
        running.typeAfter(PROMPT, 5, "y\n");
        running.typeAfter(PROMPT, 6, "\004");
        var exit = running.exit();

        assertThat(exit.code()).isZero();
        assertThat(workspace.toFile().list()).containsExactly("log");
        assertThat(workspace.resolve("log")).hasContent("one\n2\n2");
        assertThat(provider.results().get(3)).contains("the user said no", "用 log");
        assertThat(exit.out())
                .contains("$ echo 4 >> other # \\u001b[2K\\u000dls", "\033[1;32m+added", "@@ -1,3 +1,3 @@", "just this")
                .doesNotContain("\033[2K");
    }

    @Test
    void theTimeLimitEndsAQuestionThatNobodyAnswers() throws Exception {
        provider.replies(bash("touch x"));

        var exit = processOnTerminal().with(Map.of("NO_COLOR", "1")).run("--sandbox=off", "--max-time", "3s", "go");

        assertThat(exit.code()).isEqualTo(3);
        assertThat(exit.out()).contains(PROMPT).doesNotContain("\033");
        assertThat(workspace).isEmptyDirectory();
    }
}
