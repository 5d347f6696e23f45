package tenday.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.loop.Event;
import tenday.run.Ending;
import tenday.testing.AgentTest;

/** What happens when there is no sandbox to be had. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It stands in for bubblewrap, which needs Linux")
class ChoosingTest extends AgentTest {
    @BeforeEach
    void leaveTheChoiceOpen() {
        agent.usually("--sandbox=auto");
    }

    private void fakeBubblewrap(String script) throws IOException {
        assertThat(write("bin/bwrap", "#!/bin/bash\n" + script).toFile().setExecutable(true))
                .isTrue();
        agent.with("PATH", workspace.resolve("bin") + ":" + System.getenv("PATH"));
        provider.replies(bash("echo ran"), answer("ok"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo 'setting up uid map: Permission denied'; exit 1         | AppArmor
            exit 0                                                       | did not run a command
            exit 42                                                      | did not run a command
            while [ "${1:---chdir}" != --chdir ]; do shift; done; shift 2; exec "$@" | beyond its boundary
            """)
    void aBackendIsJudgedByWhatItDoes(String script, String why) throws Exception {
        fakeBubblewrap(script);

        for (String option : List.of("--sandbox=bwrap", "--mode=auto")) {
            Ending ending = agent.run(option);
            assertThat(ending.exitCode()).isEqualTo(2);
            assertThat(ending.text()).contains(why);
        }
        assertThat(provider.requests()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--mode=ask", "--mode=auto --sandbox=off"})
    void otherwiseItRunsWithoutOneAndSaysSo(String options) throws Exception {
        fakeBubblewrap("exit 1");

        assertThat(agent.run(options.split(" ")).isDone()).isTrue();
        assertThat(provider.results()).containsExactly("ran\n[exit code 0]");
        assertThat(agent.events(Event.Notice.class).get(0).text()).contains("without a sandbox");
    }

    @ParameterizedTest
    @CsvSource({
        "--sandbox=seatbelt, needs macOS",
        "--sandbox=jail, must be one of",
        "--sandbox=container, --sandbox-image",
        "--sandbox-image=--privileged, --sandbox-image",
        "--sandbox-read=nowhere, does not exist"
    })
    void whatCannotWorkExitsWithTheFix(String option, String fix) throws Exception {
        Ending ending = agent.run(option);

        assertThat(ending.exitCode()).isEqualTo(2);
        assertThat(ending.text()).contains(fix);
    }
}
