import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tenday.process.Program;
import tenday.process.Quoting;
import tenday.process.RunningProgram;

/** The program script gives the agent a real terminal. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "The options of script differ elsewhere")
class SteeringTest extends ExtraTest {
    @Test
    void afterCtrlCTheCallHasAResultAndTheConversationGoesOn() throws Exception {
        model.replies(bash("trap '' INT; touch started; sleep 600"), answer("As you wish."));
        String agent = "exec " + Quoting.quote(java(Steering.class, "--sandbox", "off"));
        List<String> command = List.of("env", "--default-signal=INT", "script", "-qec", agent, "/dev/null");

        try (RunningProgram terminal = new Program(workspace(), command)
                .withoutSettings()
                .with(settings())
                .start()) {
            terminal.type("Take your time.");
            while (Files.notExists(workspace().resolve("started"))) {
                Thread.sleep(10);
            }
            terminal.type("\3"); // Ctrl-C.
            while (!terminal.out().contains("Stopped.")) {
                Thread.sleep(10);
            }
            terminal.type("Hurry up.");
            while (!terminal.out().contains("As you wish.")) {
                Thread.sleep(10);
            }
        }

        assertThat(model.results()).singleElement().asString().contains("The user stopped the turn");
        assertThat(model.lastRequest().toString()).contains("Take your time.", "Hurry up.");
    }
}
