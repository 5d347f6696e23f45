package tenday.repl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import tenday.testing.AgentProcess;
import tenday.testing.AgentTest;

/** The prompt, on a real pseudo-terminal. */
abstract class PromptTestBase extends AgentTest {
    static final String WAIT_FOR_GO = "echo $$ > pid; until [ -e go ]; do sleep 0.02; done";

    AgentProcess.Running chat;

    void open(String terminal, String... options) throws Exception {
        chat = processOnTerminal()
                .with(Map.of("TERM", terminal, "NO_COLOR", "1"))
                .start(Stream.concat(Stream.of("--sandbox", "off"), Stream.of(options))
                        .toArray(String[]::new));
        chat.typeAfter("> ", 1, "");
    }

    void after(String shown, String keys) throws Exception {
        chat.typeAfter(shown, 1, keys);
    }

    String quitAfter(String shown) throws Exception {
        after(shown, "/quit\r");
        var exit = chat.exit();
        assertThat(exit.code()).as(exit.out()).isZero();
        return exit.out();
    }

    @AfterEach
    void endTheChat() {
        if (chat != null) {
            chat.process().descendants().forEach(ProcessHandle::destroyForcibly);
        }
    }

    List<String> said() {
        return provider.lastRequest()
                .path("messages")
                .valueStream()
                .filter(message -> message.path("role").asText().equals("user"))
                .map(message -> message.path("content").asText())
                .toList();
    }
}
