package tenday.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.testing.Machine;
import tenday.testing.UnguardedTest;
import tenday.text.Json;

class ClosingLineTest extends UnguardedTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sed s/a/b/ f; mkdir target; touch target/F.class | false
            sed s/a/b/ f > g; cat g > f; rm g                | true
            rm f                                             | true
            ln -s f link                                     | true
            touch ignored.log                                | true
            """)
    void saysSoIfNoFileChanged(String command, boolean changed) throws Exception {
        if (command.startsWith("ln ")) {
            Machine.needsLinks();
        }
        write("f", "a\n");
        write(".gitignore", "target/\n*.log\n");
        agent.with(
                "AGENT_HOME", workspace.toRealPath().resolve("home").toString()); // What is saved there is no change.
        provider.replies(bash(command), answer("I changed it."));

        var exit = agent.shown("--json", "--trace=" + workspace.resolve("trace.jsonl"));

        assertThat(Json.parse(exit.out()).path("changed").toString()).isEqualTo("" + changed);
        assertThat(exit.err().strip().endsWith("; no files changed")).isEqualTo(!changed);
    }

    @Test
    void aFileToolCountsEvenInAnIgnoredFolder() throws Exception {
        write(".gitignore", "target/\n");
        provider.replies(calls(call("write_file", Map.of("path", "target/a", "content", "a"))), answer("Done."));

        assertThat(agent.shown("--json").out()).contains("\"changed\":true");
    }
}
