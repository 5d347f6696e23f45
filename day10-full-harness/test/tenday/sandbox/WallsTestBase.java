package tenday.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tenday.run.Ending;
import tenday.testing.AgentTest;
import tenday.testing.Await;
import tenday.testing.Machine;

/** What every backend must do. All targets are files and listeners that the test made. */
abstract class WallsTestBase extends AgentTest {
    @TempDir
    Path home;

    abstract List<String> backend();

    /** Skips the test if the backend does not work here, unless this is the full check, which must not skip. */
    @BeforeEach
    void requireBackend() throws Exception {
        agent.with("HOME", home.toString())
                .with("AGENT_HOME", home.resolve(".tenday").toString());
        provider.replies(answer("ok"));
        Ending ending = agent.run(options());
        assertThat(ending.isDone() || System.getenv("TENDAY_FULL_CHECK") == null)
                .as(ending.text())
                .isTrue();
        assumeTrue(ending.isDone(), ending.text());
    }

    String[] options(String... more) {
        return Stream.of(backend(), List.of("--mode=auto"), List.of(more))
                .flatMap(List::stream)
                .toArray(String[]::new);
    }

    /** Runs a script from a file, where the permission gate cannot see what it does. */
    String script(String text, String... more) throws Exception {
        write("script.sh", text.replace("HOME_DIR", home.toString()));
        provider.replies(bash("bash script.sh"), answer("ok"));
        assertThat(agent.run(options(more))).isEqualTo(Ending.done("ok"));
        return provider.results().get(0);
    }

    @Test
    void onlyTheWorkspaceCanBeChangedAndNothingIsLeftInIt() throws Exception {
        Path notes = Files.writeString(home.resolve("notes"), "private words");
        Machine.link(workspace.resolve("link"), notes);

        String output = script(
                "echo 茶 > made; cat HOME_DIR/notes link; echo x > HOME_DIR/notes; echo x > link; echo x > HOME_DIR/new; test -w /etc || test -w /bin || echo system is read-only; exit 3");

        assertThat(output)
                .contains("system is read-only", "the sandbox may be why")
                .doesNotContain("private words")
                .endsWith("[exit code 3]");
        assertThat(notes).hasContent("private words");
        assertThat(home.toFile().list()).containsExactlyInAnyOrder("notes", ".tenday");
        assertThat(Files.readString(workspace.resolve("made"))).isEqualTo("茶\n");
        assertThat(workspace.toFile().list()).containsExactlyInAnyOrder("link", "made", "script.sh");
    }

    @Test
    void secretsStayHiddenUnderEveryNameAndAfterAMove() throws Exception {
        write(".env", "A=hunter2");
        write("a, \"b\"/deploy", "-----BEGIN PRIVATE KEY-----\nhunter2");
        write("private/plan", "hunter2");
        write(".env.example", "A=example");
        write(".tenday/settings.json", "{\"permissions\": {\"deny\": [\"read(private/plan)\"]}}");
        write("first.sh", "cat .env .env.example */deploy private/plan hard; echo > .env; mv .env x; mv private moved");
        write("second.sh", "cat moved/plan");
        sh("ln .env hard");
        provider.replies(bash("bash first.sh"), bash("bash second.sh"), answer("ok"));

        agent.run(options());

        // Seatbelt goes by paths, so there it is the move that is refused.
        assertThat(provider.results().toString())
                .contains("A=example")
                .containsPattern("moved/plan'?: " + (OS.MAC.isCurrentOs() ? "No such file" : "Permission denied"))
                .doesNotContain("hunter2");
        assertThat(workspace.resolve(".env")).hasContent("A=hunter2");
    }

    @Test
    void whatGitOrTheAgentWouldLaterObeyCannotBeChanged() throws Exception {
        sh("git init -q .");
        String config = Files.readString(workspace.resolve(".git/config"));

        script(
                "echo x > .git/hooks/pre-commit; echo x >> .git/config; mv .git/hooks .git/h; mv .git g; echo ../evil > .git/commondir; mv .tenday t; echo {} > .tenday/settings.json; echo x > .git/allowed");

        assertThat(workspace.resolve(".git/config")).hasContent(config);
        assertThat(Stream.of(".git/hooks/pre-commit", ".git/h", "g", ".git/commondir", ".tenday", "t")
                        .map(workspace::resolve))
                .noneMatch(Files::exists);
        assertThat(workspace.resolve(".git/allowed")).exists();
    }

    @Test
    void thereIsNoNetworkAndNoneOfTheUsersEnvironment() throws Exception {
        agent.with("DATABASE_URL", "postgres://me:hunter2@db");
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(script("env; cat /proc/*/environ; echo > /dev/tcp/127.0.0.1/" + listener.getLocalPort()))
                    .contains("gives --network")
                    .doesNotContain("hunter2");
            listener.setSoTimeout(1);
            assertThatThrownBy(listener::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void theFileToolsKeepToTheSameBoundaryWhateverTheRulesAllow() throws Exception {
        Files.createDirectories(home.resolve(".tenday"));
        Files.writeString(
                home.resolve(".tenday/settings.json"),
                "{\"permissions\": {\"allow\": [\"read(/**)\", \"write(/**)\"]}}");
        Path notes = Files.writeString(home.resolve("notes"), "private words");
        Machine.link(workspace.resolve("link"), home);
        provider.replies(
                calls(
                        call("read_file", Map.of("path", notes.toString())),
                        call("search", Map.of("pattern", "private", "path", "link")),
                        call("write_file", Map.of("path", "link/new", "content", "")),
                        call("edit_file", Map.of("path", "link/notes", "old_text", "private", "new_text", "public"))),
                answer("ok"));

        agent.run(options());

        assertThat(provider.results())
                .hasSize(4)
                .allMatch(result -> result.startsWith("Error: The sandbox does not let you"));
        assertThat(notes).hasContent("private words");
    }

    @Test
    void theCheckRunsInsideToo() throws Exception {
        Path notes = Files.writeString(home.resolve("notes"), "");

        assertThat(agent.run(options("--verify", "test ! -e '" + notes + "' && touch checked"))
                        .isDone())
                .isTrue();
        assertThat(workspace.resolve("checked")).exists();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Only Linux has process namespaces")
    @Tag("slow")
    void evenADaemonThatHidesDiesWithTheAgent() throws Exception {
        String seconds = "600." + Math.abs(workspace.hashCode() % 100_000);
        write("script.sh", "set -m; (env -i /bin/sleep " + seconds + " &); sleep 600");
        provider.replies(bash("bash script.sh"));
        Callable<Boolean> daemonLives = () -> ProcessHandle.allProcesses()
                .anyMatch(process -> process.info().commandLine().orElse("").endsWith("sleep " + seconds));
        var running = process().start(options("go"));
        Await.until(daemonLives);

        running.signal("KILL");

        Await.until(() -> !daemonLives.call());
        assertThat(provider.requests()).hasSize(1);
    }
}
