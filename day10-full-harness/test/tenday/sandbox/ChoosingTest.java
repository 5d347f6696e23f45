package tenday.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.isolation.Boundary;
import tenday.isolation.Seatbelt;
import tenday.loop.Event;
import tenday.run.Ending;
import tenday.testing.AgentTest;

/** What happens when there is no sandbox to be had. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It stands in for bubblewrap, which needs Linux")
class ChoosingTest extends AgentTest {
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

    @Test
    void aFilesNameCannotBecomePartOfASeatbeltProfile() {
        Path odd = workspace.resolve("a\") (allow default) (\"/.env");
        Boundary boundary = new Boundary(
                workspace,
                List.of(),
                List.of(),
                List.of(),
                List.of(odd),
                false,
                Map.of(),
                Optional.empty(),
                OptionalLong.empty());

        List<String> arguments = Seatbelt.arguments(boundary, workspace.resolve("tmp"));

        assertThat(arguments).anyMatch(argument -> argument.matches("-DP\\d+=.*/\\.env"));
        assertThat(arguments.get(arguments.size() - 1))
                .contains("(deny default)", "(deny file-read*")
                .doesNotContain("allow default", "network");
    }
}
