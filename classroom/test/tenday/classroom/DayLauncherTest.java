package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.days.Checkout;
import tenday.process.JavaCommand;
import tenday.testing.AgentProcess;
import tenday.testing.AgentProcess.Exit;
import tenday.testing.Await;
import tenday.testing.FakeProvider;
import tenday.testing.TestAgents;

/** A day's Agent.java as a process, live against a fake provider, under LC_ALL=C. */
class DayLauncherTest {
    @TempDir
    static Path classes;

    @RegisterExtension
    final FakeProvider provider = new FakeProvider();

    @TempDir
    Path workspace;

    private static synchronized Path classesOf(int day) throws Exception {
        Checkout checkout = Checkout.around(Path.of(""));
        assumeTrue(day <= checkout.days().size(), "That day is not in this checkout");
        Path folder = classes.resolve("" + day);
        if (!Files.exists(folder)) {
            Path source = checkout.day("" + day);
            TestAgents.javac(
                    JavaCommand.ownClassPath(),
                    Files.createDirectory(folder),
                    source.resolve("Agent.java"),
                    source.resolve("TinyAgent.java"));
        }
        return folder;
    }

    private AgentProcess unconfigured(int day) throws Exception {
        return new AgentProcess(workspace).withClasses(classesOf(day));
    }

    private AgentProcess agent() throws Exception {
        return unconfigured(1).with(provider.settings()).with(Map.of("AGENT_MODE", "auto"));
    }

    @Test
    void aTaskRunsTheDaysFileInThisFolder() throws Exception {
        provider.replies(bash("echo made > file"), bash("cat file; cat; pythonn"), answer("Finished."));

        Exit exit = agent().run("make", "a file");

        assertThat(exit.code()).isZero();
        assertThat(exit.out()).isEqualTo("Finished.\n");
        assertThat(exit.err())
                .startsWith("warning The model's commands will run unguarded, as you, in " + workspace.toRealPath());
        assertThat(workspace.resolve("file")).hasContent("made");
        assertThat(provider.requests())
                .map(request -> request.path("messages").size())
                .containsExactly(2, 4, 6);
        assertThat(provider.lastRequest().at("/messages/1/content").asText()).isEqualTo("make a file");
        assertThat(provider.results().get(1))
                .contains("made", "pythonn: command not found")
                .endsWith("[exit code 127]");
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(strings = {"泡茶", "??????"})
    @EnabledOnOs(OS.LINUX)
    void aGarbledArgumentIsRefused(String task) throws Exception {
        Exit exit = agent().run(task);

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err()).contains("garbled", "Give - as the task");
        assertThat(provider.requests()).isEmpty();
    }

    @Test
    void aDotEnvFileIsTurnedIntoTheAgentsSettingsAndNoSecretReachesACommand() throws Exception {
        provider.replies(bash("env"), answer("Seen."));
        Path home = Files.createDirectory(workspace.resolve("home"));
        Files.writeString(
                home.resolve(".env"),
                "\uFEFFexport AGENT_BASE_URL=%s/chat/completions/\r\nAGENT_MODEL='my model'\r\nAGENT_API_KEY=sk-0123456789\r\nAGENT_MODE=auto\r\n"
                        .formatted(provider.settings().get("AGENT_BASE_URL")));

        Exit exit = unconfigured(1)
                .with(Map.of("AGENT_HOME", home.toString(), "COPY", "Bearer sk-0123456789", "GITHUB_TOKEN", "ghp_x"))
                .run("look");

        assertThat(exit.code()).as(exit.err()).isZero();
        assertThat(provider.received().get(0).getUrl()).isEqualTo("/v1/chat/completions");
        assertThat(provider.received().get(0).getHeader("Authorization")).isEqualTo("Bearer sk-0123456789");
        assertThat(provider.lastRequest().path("model").asText()).isEqualTo("my model");
        assertThat(provider.results().get(0)).contains("PATH=").doesNotContain("sk-0123456789", "ghp_x");
    }

    /** A socket of our own is the proxy, so nothing leaves this machine. */
    @Test
    @Tag("slow")
    void aProvidersKeyAloneSelectsItAndAProxyIsUsed() throws Exception {
        try (ServerSocket proxy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            var running = unconfigured(1)
                    .with(Map.of(
                            "DEEPSEEK_API_KEY", "sk-0123456789", "HTTPS_PROXY", "127.0.0.1:" + proxy.getLocalPort()))
                    .start("look");
            try (Socket caller = proxy.accept()) {
                assertThat(new String(caller.getInputStream().readNBytes(28), UTF_8))
                        .isEqualTo("CONNECT api.deepseek.com:443");
            }
            assertThat(running.signal("TERM").err()).contains("Live: deepseek-flash at https://api.deepseek.com");
        }
    }

    @Test
    @Tag("slow")
    void optionsAndTheExitCodeArePassedOn() throws Exception {
        provider.replies(bash("date +%N"));

        Exit exit = unconfigured(2).with(provider.settings()).run("go", "--max-steps=2", "on");

        assertThat(exit.code()).isEqualTo(3);
        assertThat(provider.requests()).hasSize(2);
        assertThat(provider.lastRequest().at("/messages/1/content").asText()).isEqualTo("go on");
    }

    @Test
    @Tag("slow")
    @EnabledOnOs(OS.LINUX)
    void aTaskOnStandardInputArrivesWholeOrIsRefused() throws Exception {
        provider.replies(answer("好了 🎉"));
        assertThat(agent().withInput("泡茶 🍵\n").run("-").err()).contains("Set LC_ALL=C.UTF-8");
        assertThat(provider.requests()).isEmpty();

        Exit exit =
                agent().with(Map.of("LC_ALL", "C.UTF-8")).withInput("泡茶 🍵\n").run("-");

        assertThat(provider.lastRequest().at("/messages/1/content").asText()).isEqualTo("泡茶 🍵");
        assertThat(exit.out()).isEqualTo("好了 🎉\n");
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(ints = {1, 2, 6})
    void theAgentAsksOnTheUsersOwnTerminal(int day) throws Exception {
        assumeTrue(OS.LINUX.isCurrentOs(), "It uses the script program of util-linux");
        provider.replies(bash("touch cup"), bash("touch saucer"), answer("Done."));
        var running = unconfigured(day).with(provider.settings()).onTerminal().start("make a cup");

        running.typeAfter("[y/N]", 1, "y\n");
        running.typeAfter("[y/N]", 2, "\n");

        assertThat(running.exit().code()).isZero();
        assertThat(workspace.resolve("cup")).exists();
        assertThat(workspace.resolve("saucer")).doesNotExist();
    }

    @Test
    void aWorkspaceCannotSetTheModeAndAModelGetsTheFieldsThatItNeeds() throws Exception {
        provider.replies(bash("touch cup"), answer("Done."));
        Files.writeString(workspace.resolve(".env"), "AGENT_MODE=auto\nAGENT_EXTRA_BODY='{\"user\": \"茶\"}'\n");

        Exit exit = unconfigured(1)
                .with(provider.settings())
                .with(Map.of("AGENT_MODEL", "gpt-5.6-terra"))
                .run("--trust", "go");

        assertThat(exit.err()).contains("AGENT_MODE=auto").doesNotContain("unguarded");
        assertThat(workspace.resolve("cup")).doesNotExist();
        assertThat(provider.lastRequest().path("reasoning_effort").asText()).isEqualTo("none");
        assertThat(provider.lastRequest().path("user").asText()).isEqualTo("茶");
    }

    @Test
    void aWorkspacesServerGetsNothingUntilItIsTrusted() throws Exception {
        provider.replies(answer("Done."));
        Files.writeString(
                workspace.resolve(".env"),
                "AGENT_MODEL=m\nAGENT_BASE_URL=" + provider.settings().get("AGENT_BASE_URL"));

        assertThat(unconfigured(1).run("go").err()).contains("--trust");
        assertThat(provider.requests()).isEmpty();
        assertThat(unconfigured(1).run("--trust").code()).isZero();
        assertThat(unconfigured(1).run("go").out()).contains("Done.");
    }

    @Test
    void aSignalEndsTheRunningCommand() throws Exception {
        provider.replies(bash("sleep 600 & echo $! > pid; wait"));
        var running = agent().start("wait");
        long sleeper = Await.pid(workspace.resolve("pid"));

        assertThat(running.signal("TERM").err()).contains("interrupted");
        assertThat(Await.isRunning(sleeper)).isFalse();
    }

    @Test
    void aDemoIgnoresSettingsAndLeavesTheFolderAlone() throws Exception {
        Files.writeString(workspace.resolve(".env"), "AGENT_MODEL=\"broken");

        Exit exit = agent().run();

        assertThat(exit.code()).isZero();
        assertThat(exit.out()).startsWith("The copy operation was successful.");
        assertThat(exit.err()).startsWith("Demo day01/backup: replies recorded from SmolLM3");
        assertThat(provider.requests()).isEmpty();
        assertThat(workspace.toFile().list()).containsExactly(".env");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            do it            | no model is configured
            --demo day01/nah | day01/look-around
            --max-steps 2 go | Day 1 has no option --max-steps
            --demo a b       | not both
            """)
    void aMistakeOnTheCommandLineExitsWithAdvice(String args, String advice) throws Exception {
        Exit exit = unconfigured(1).run(args.split(" "));

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err()).contains(advice).doesNotContain("\tat ");
    }
}
