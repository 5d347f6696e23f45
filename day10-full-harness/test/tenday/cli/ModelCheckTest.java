package tenday.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;
import static tenday.testing.Replies.status;

import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.testing.AgentTest;

class ModelCheckTest extends AgentTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            call   | There are 417.     | 0 | used its result
            call   | I cannot know.     | 1 | did not use the call's result
            text   | -                  | 1 | --jinja
            words  | -                  | 1 | trained to call tools
            wrong  | -                  | 1 | does not fit the tool
            no key | -                  | 1 | Check the API key
            """)
    void saysWhatIsWrongAndRunsNothing(String first, String second, int code, String said) throws Exception {
        provider.replies(
                switch (first) {
                    case "call" -> calls(call("stock", Map.of("tea", "assam")));
                    case "text" -> answer("{\"name\": \"stock\", \"arguments\": {\"tea\": \"assam\"}}");
                    case "words" -> answer("About ten.");
                    case "wrong" -> bash("touch made");
                    default -> status(401, "No.");
                },
                answer(second));

        var exit = agent.shown("--check-model", "--mode=auto");

        assertThat(exit.code()).isEqualTo(code);
        assertThat(exit.out() + exit.err()).contains(said);
        assertThat(workspace).isEmptyDirectory();
    }

    @Test
    @Tag("slow")
    void itBringsItsOwnTaskAndWarnsOfNoCommands() throws Exception {
        provider.replies(calls(call("stock", Map.of("tea", "assam"))), answer("There are 417."));

        var exit = process().run("--check-model", "--mode=auto", "--sandbox=off");

        assertThat(exit.code()).isZero();
        assertThat(exit.out() + exit.err()).contains("used its result").doesNotContain("unguarded");
    }
}
