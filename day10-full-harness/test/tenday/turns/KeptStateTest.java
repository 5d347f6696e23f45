package tenday.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tenday.testing.AgentTest;

/** What outlives a compaction also outlives a change of mode, and the program. */
class KeptStateTest extends AgentTest {
    private void chat(String lines, String... options) throws Exception {
        List<String> all = new ArrayList<>(List.of("--sandbox=off", "--mode=auto", "--interactive"));
        all.addAll(List.of(options));
        var exit = process().withInput(lines).run(all.toArray(String[]::new));
        assertThat(exit.code()).as(exit.err()).isZero();
    }

    private String sent() {
        return provider.lastRequest().path("messages").toString();
    }

    @Test
    @Tag("slow")
    void changedFilesAndTheToDoListAreKept() throws Exception {
        write(".gitignore", "build/");
        provider.replies(
                calls(
                        call("write_file", Map.of("path", "build/written", "content", "x")),
                        call("todo", "{\"items\":[{\"text\":\"Brew\",\"status\":\"open\"}]}")),
                answer("Done."),
                answer("The gist."),
                bash("touch by-a-command"),
                answer("Done."));
        chat("First\n/compact\n/mode auto\nSecond\n/compact\n");
        write("by-the-user", "");

        provider.replies(answer("Done."));
        chat("Third\nFourth\n/compact\nFifth\n", "--continue");

        assertThat(sent()).contains("Files changed so far:\\nbuild/written\\nby-a-command\"", "[ ] Brew");
    }

    @Test
    @Tag("slow")
    void aListTooLongForTheWindowCanStillBeReadAfterARestart() throws Exception {
        provider.replies(bash("touch a-long-name-{1..300}"), answer("Done."));
        chat("First\n/compact\n", "--context-window=8000");

        provider.repliesWith(request -> request.toString().contains("a-long-name-300")
                ? answer("Done.")
                : bash("grep -h 300 " + request.toString().replaceAll(".* listed in (\\S+txt).*", "$1")));
        chat("Second\n", "--context-window=8000", "--continue");

        assertThat(provider.results()).last().asString().contains("a-long-name-300");
    }
}
