package tenday.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.run.Ending;
import tenday.testing.AgentTest;
import tenday.testing.Machine;

/** What the small profile puts beside the task, at first and after a failed check. */
class NamedFilesTest extends AgentTest {
    private Ending run(String task, String... options) throws Exception {
        return agent.runTask(
                task,
                Stream.concat(Stream.of("--sandbox=off", "--profile=small", "--mode=auto"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private List<String> sent(int request) {
        return provider.requests()
                .get(request)
                .path("messages")
                .valueStream()
                .skip(1)
                .map(message -> message.path("content").asText())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Fix conf/a.txt.", "Fix `conf/a.txt`, then ./conf/a.txt", "Fix @conf/a.txt", "修改conf/a.txt里的错"})
    void aNamedFileComesOnceAndBeforeTheTaskInEveryRequest(String task) throws Exception {
        write("conf/a.txt", "sencha\n");
        provider.replies(bash("ls"), answer("Done."));

        run(task);

        assertThat(sent(0)).containsExactly("conf/a.txt holds:\n```\nsencha\n```\n\n" + task);
        assertThat(sent(1)).startsWith(sent(0).get(0)).hasSize(3);
    }

    @Test
    void aPlanIsMadeReadOnlyAndSoGetsOnlyWhatIsAttached() throws Exception {
        write("a.txt", "sencha\n");
        write("b.txt", "assam\n");
        provider.replies(answer("A plan."));

        run("Fix a.txt and @b.txt", "--plan");

        assertThat(String.join("\n", sent(0))).containsOnlyOnce("assam").doesNotContain("sencha");
    }

    @Test
    void nothingIsShownThatIsSecretGuardedOutsideBinaryOrLarge(@TempDir Path outside) throws Exception {
        writeInHome("settings.json", """
                {"permissions": {"deny": ["read(denied)"], "ask": ["read(asked)"]},
                 "hooks": {"before": [{"tool": "read_file", "command": "! grep -q hooked"}]}}""");
        for (String name : List.of("server.pem", "denied", "asked", "hooked")) {
            write(name, "hidden");
        }
        write("binary", "hidden\0");
        write("large", "hidden\n".repeat(300));
        write("plain", "shown");
        write("folder/inner", "hidden");
        Path far = Files.writeString(outside.resolve("far"), "hidden");
        if (Machine.HAS_LINKS) {
            Machine.link(workspace.resolve("link"), far);
        }
        provider.replies(answer("Done."));

        run("See server.pem denied asked hooked binary large link plain folder " + far);

        assertThat(sent(0).get(0)).contains("shown").doesNotContain("hidden").containsOnlyOnce("holds:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--profile=full", "--without=named-files"})
    void otherwiseTheTaskGoesAlone(String option) throws Exception {
        write("a.txt", "sencha\n");
        provider.replies(answer("Done."));

        agent.with("AGENT_PROFILE", "small").runTask("Fix a.txt", "--sandbox=off", option);

        assertThat(sent(0)).containsExactly("Fix a.txt");
    }

    @Test
    void afterAFailedCheckTheModelSeesTheFilesAsTheyAreNowAndNotItsClaim() throws Exception {
        write("a.txt", "sencha\n");
        provider.replies(
                bash("echo asam > a.txt"), answer(""), answer("Claimed."), bash("echo assam > a.txt"), answer("Done."));

        assertThat(run("Put assam in a.txt", "--mode=auto", "--verify=grep assam a.txt")
                        .text())
                .isEqualTo("Done.");

        assertThat(sent(2)).as("An empty reply is no reason to start again").hasSizeGreaterThan(3);
        assertThat(sent(3))
                .singleElement()
                .asString()
                .containsSubsequence("asam", "the check fails", "Put assam in a.txt")
                .doesNotContain("sencha", "Claimed");
    }

    @Test
    void freshStartsEndWhenTheCheckGivesUp() throws Exception {
        provider.repliesWith(request -> answer("Claimed."));

        assertThat(run("Do it.", "--verify=false").name()).isEqualTo("verify_failed");
        assertThat(provider.requests()).hasSize(4);
        assertThat(sent(3).get(0)).containsOnlyOnce("the check fails");
    }
}
