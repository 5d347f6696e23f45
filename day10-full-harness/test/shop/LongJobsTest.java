package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tenday.agent.AgentParts;
import tenday.agent.CodingAgent;
import tenday.permissions.Asker;
import tenday.permissions.Mode;
import tenday.sandbox.SandboxChoice;
import tenday.testing.Await;
import tenday.text.Json;

class LongJobsTest extends LibraryTestBase {
    private static ObjectNode command(String command, String... flags) {
        ObjectNode arguments = Json.object().put("command", command);
        Stream.of(flags).forEach(flag -> arguments.put(flag, true));
        return call("bash", arguments.toString());
    }

    @Test
    void aJobOutlivesItsCallIsReadOnceAndCanBeStopped() throws Exception {
        try (CodingAgent agent = builder().mode(Mode.AUTO).build()) {
            List<String> results = results(
                    agent,
                    command("until [ -e go ]; do sleep 0.02; done; echo 茶; exit 3", "background"),
                    command("echo $$ > pid; sleep 600", "background"),
                    command("touch go; until [ -s pid ]; do sleep 0.02; done"),
                    call("job", Map.of("id", 1, "wait_seconds", 600)),
                    call("job", Map.of("id", 1)),
                    call("job", Map.of("id", 2, "stop", true)),
                    call("job", Map.of("id", 9)));
            assertThat(results.get(0)).startsWith("[job 1 has been running");
            assertThat(results.subList(3, 5))
                    .containsExactly("茶\n[job 1 has ended with exit code 3]", "[job 1 has ended with exit code 3]");
            assertThat(results.get(5)).endsWith("[job 2 was stopped]");
            assertThat(results.get(6)).contains("no such job");
            assertThat(Await.isRunning(Await.pid(workspace.resolve("pid")))).isFalse();
        }
    }

    @Test
    void aJobPassesTheGateAndEndsWithTheAgent() throws Exception {
        long pid;
        try (AgentParts agent = AgentParts.open(builder())) {
            assertThat(results(agent, command("touch made", "background")).get(0))
                    .contains("Not run");
            agent.setMode(Mode.AUTO);
            results(agent, command("sleep 600 & echo $! > pid", "background"));
            pid = Await.pid(workspace.resolve("pid"));
            assertThat(Await.isRunning(pid)).isTrue();
            assertThat(agent.shells().jobs().running().size()).isEqualTo(1);
        }
        Await.until(() -> !Await.isRunning(pid));
    }

    @Test
    @Tag("slow")
    void aJobEndsEvenIfTheAgentIsKilled() throws Exception {
        provider.replies(calls(command("echo $$ > pid; sleep 600", "background")), bash("sleep 600"));
        var running = process().start("--sandbox=off", "--mode=auto", "Task");
        long pid = Await.pid(workspace.resolve("pid"));
        assertThat(Await.isRunning(pid)).isTrue();
        running.signal("KILL");
        Await.until(() -> !Await.isRunning(pid));
    }

    @Test
    void whatWasStartedWithAnAmpersandIsSaidToHaveBeenEnded() throws Exception {
        try (CodingAgent agent = builder().mode(Mode.AUTO).build()) {
            assertThat(results(
                            agent,
                            command("sleep 600 &"),
                            command("(sleep 3; touch done) & kill -0 $!"),
                            command("sleep 600 & true & wait $!"),
                            command("(nohup sleep 600 >/dev/null 2>&1 &); echo wait2")))
                    .allMatch(result -> result.contains("was ended with the call"));
            assertThat(results(
                            agent,
                            command("true & wait"),
                            command("echo 'a &' \"b &\" \\& $((1 & 2)) 2>&1 && cat <<'E' # &\na & b\nE")))
                    .allMatch(result -> result.endsWith("[exit code 0]"));
        }
    }

    @Test
    @Tag("slow")
    void inTheSandboxAServerCanBeReachedByLaterCommandsAndTheHostStillCannot() throws Exception {
        write("Serve.java", """
                class Serve { public static void main(String[] args) throws Exception {
                    try (var socket = new java.net.ServerSocket(8080).accept()) { socket.getOutputStream().write("served".getBytes()); }
                } }""");
        write("job.sh", "echo > .git/commondir; java Serve.java");
        sh("git init -q .");
        try (CodingAgent agent = sandboxed(builder().mode(Mode.AUTO));
                ServerSocket host = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            List<String> results = results(
                    agent,
                    command("bash job.sh", "background"),
                    command("bash -c 'until cat </dev/tcp/127.0.0.1/8080; do sleep 0.1; done' 2>/dev/null"),
                    command("bash -c 'echo >/dev/tcp/127.0.0.1/" + host.getLocalPort() + "'"),
                    call("job", Map.of("id", 1, "wait_seconds", 600)));
            assertThat(results.get(1)).startsWith("served");
            assertThat(results.get(2)).contains("Connection refused");
            assertThat(results.get(0) + results.get(3)).contains("commondir: Read-only file system");
            assertThat(systemPrompt(agent)).contains(workspace.toRealPath().toString(), "Linux", "no network");
        }
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void leavingTheSandboxIsAskedAboutEachTimeInEveryMode(Mode mode) throws Exception {
        settings("{'permissions': {'allow': ['bash', 'read']}}");
        Path notes = Files.writeString(home.resolve("notes"), "outside");
        List<Asker.Question> asked = new ArrayList<>();
        Asker.Scope[] scopes = Asker.Scope.values();
        Asker asker = question -> {
            asked.add(question);
            return asked.size() <= scopes.length ? Asker.Answer.always(scopes[asked.size() - 1]) : Asker.NO_ANSWER;
        };
        sandboxed(builder()).close(); // Skips the test where there is none.
        try (AgentParts agent =
                AgentParts.open(builder().sandbox(SandboxChoice.AUTO).mode(mode).asker(asker))) {
            for (int turn = 0; turn <= scopes.length; turn++) {
                assertThat(results(agent, command("cat '" + notes + "'", "outside_sandbox"))
                                .get(0))
                        .startsWith(turn < scopes.length ? "outside\n" : "Error: Not run");
            }
            assertThat(results(agent, command("cat .env", "outside_sandbox")).get(0))
                    .contains("may hold secrets");
            assertThat(asked)
                    .hasSize(scopes.length + 1)
                    .allSatisfy(question -> assertThat(question.offer().keys()).containsOnlyKeys('y', 'n'));
            assertThat(agent.policy().mode()).isEqualTo(mode);
        }
    }

    @Test
    @Tag("slow")
    void aJobThatSwapsAFolderForALinkCannotLeadTheFileToolsOutside() throws Exception {
        Path outside = Files.createDirectory(home.resolve("outside"));
        Files.writeString(outside.resolve("notes"), "hunter2");
        write("real/notes", "harmless");
        write("Swap.java", """
                import java.nio.file.*;
                class Swap { public static void main(String[] args) throws Exception {
                    Files.createSymbolicLink(Path.of("link"), Path.of(args[0]));
                    while (true) for (String name : new String[] {"real", "link"}) try {
                        Files.move(Path.of(name), Path.of("d"));
                        Thread.sleep(1);
                        Files.move(Path.of("d"), Path.of(name));
                    } catch (java.io.IOException writeFileMadeItsOwnFolder) {
                        Files.move(Path.of("d"), Path.of("made" + System.nanoTime()));
                    }
                } }""");
        String seen = "";
        try (CodingAgent agent = sandboxed(builder().mode(Mode.AUTO))) {
            results(
                    agent,
                    command("java Swap.java '" + outside + "'", "background"),
                    command("until test -L link; do sleep 0.05; done"));
            // The race decides what each try meets, so it goes on until both have been met.
            for (int round = 0;
                    round < 20 && !(seen.contains("harmless") && seen.contains("does not let you"));
                    round++) {
                provider.replies(
                        calls(IntStream.range(round * 60, round * 60 + 60)
                                .mapToObj(i -> i % 2 == 0
                                        ? call("read_file", Map.of("path", "d/notes"))
                                        : call("write_file", Map.of("path", "d/new" + i, "content", "")))
                                .toArray(ObjectNode[]::new)),
                        answer("Done."));
                agent.run("Try.");
                seen += provider.results();
            }
        }
        assertThat(seen).contains("harmless", "does not let you").doesNotContain("hunter2");
        assertThat(outside.toFile().list()).containsExactly("notes");
    }
}
