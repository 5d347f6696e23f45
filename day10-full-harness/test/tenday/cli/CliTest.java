package tenday.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;
import static tenday.testing.Replies.status;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.testing.AgentProcess.Exit;
import tenday.testing.AgentTest;
import tenday.testing.Await;
import tenday.testing.Machine;
import tenday.testing.Replies;
import tenday.text.Json;

class CliTest extends AgentTest {
    private static String[] unguarded(String... args) {
        return Stream.concat(Stream.of("--mode=auto", "--sandbox=off"), Stream.of(args))
                .toArray(String[]::new);
    }

    private List<JsonNode> trace() throws IOException {
        return Files.readAllLines(workspace.resolve("run.jsonl")).stream()
                .map(Json::parse)
                .toList();
    }

    @Test
    void jsonIsOneLineAndTheTraceTellsTheRunWithoutTheKey() throws Exception {
        write(".env", "AGENT_API_KEY=sk-0123456789\n");
        write("copy", "sk-0123456789");
        write("notes", "An argument with an @ is not read as a file of options.");
        provider.replies(bash("cat copy"), answer("完成\n🎉"));

        Exit exit = process().run(unguarded("--json", "look", "--trace", "run.jsonl", "@notes"));

        assertThat(exit.out()).isEqualTo("""
                {"stop":"done","text":"完成\\n🎉","steps":2,"error":null,\
                "usage":{"input_tokens":200,"output_tokens":20,"cached_tokens":80},"changed":false}
                """);
        assertThat(trace())
                .map(line -> line.path("type").asText())
                .filteredOn(type -> !type.equals("notice"))
                .containsExactly(
                        "start", "message", "message", "message", "request", "reply", "message", "call", "message",
                        "request", "reply", "message", "end");
        assertThat(trace().get(0).path("version").asInt()).isEqualTo(1);
        assertThat(trace())
                .filteredOn(line -> line.path("role").asText().equals("user"))
                .map(line -> line.path("text").asText())
                .containsExactly("look @notes");
        assertThat(trace() + exit.err()).contains("[key hidden]").doesNotContain("sk-0123456789");
    }

    @Test
    void theStepLimitExitsWith3AndTheTraceHasEachThingOnce() throws Exception {
        provider.repliesWith(request -> bash("echo $((6 * 7000))"));

        Exit exit = agent.shown(
                "--mode=auto",
                "--without=progress-check",
                "--max-steps=5",
                "--json",
                "--trace=" + workspace.resolve("run.jsonl"));

        assertThat(exit.code()).isEqualTo(3);
        assertThat(exit.json().path("stop").asText()).isEqualTo("max_steps");
        assertThat(provider.requests()).hasSize(5);
        assertThat(trace())
                .filteredOn(line -> line.toString().contains("42000\\n"))
                .hasSize(5);
        assertThat(trace()).filteredOn(line -> line.has("tools")).hasSize(1);
    }

    @Test
    void aProviderErrorHasAKind() throws Exception {
        provider.replies(status(401, "{\"error\": \"no\"}"));

        Exit exit = agent.shown("--json");

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.json().at("/error/kind").asText()).isEqualTo("auth");
    }

    @ParameterizedTest
    @CsvSource({
        "--max-steps 0, whole number",
        "--fast, Unknown option",
        "--demo 茶\uFFFD, garbled",
        "--trace no/such/file, Cannot write the trace",
        "--trace notes, is not a trace"
    })
    @Tag("slow")
    void aWrongOptionExitsWith2BeforeAnyRequest(String option, String advice) throws Exception {
        Path notes = write("notes", "mine");

        Exit exit = process().run((option + " --json go").split(" "));

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.err()).contains(advice);
        assertThat(exit.json().path("stop").asText()).isEqualTo("usage");
        assertThat(provider.requests()).isEmpty();
        assertThat(notes).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({"INT, 130, end", "KILL, 137, call"})
    @Tag("slow")
    void aSignalEndsTheProcessTreeAndTheTraceIsUpToDate(String signal, int code, String lastEvent) throws Exception {
        assumeFalse(
                signal.equals("INT")
                        && sh("env --default-signal=INT true || trap -p INT").contains("trap"),
                "SIGINT is ignored in a background job");
        Machine.needsUnix("signals, nor exit codes that name them");
        provider.replies(bash("(sleep 600 & echo $! > orphan); sleep 600 & echo $! > child; wait"));
        var running = process().start(unguarded("--trace", "run.jsonl", "wait"));
        long child = Await.pid(workspace.resolve("child"));
        long orphan = Await.pid(workspace.resolve("orphan"));

        assertThat(running.signal(signal).code()).isEqualTo(code);
        Await.until(() -> !Await.isRunning(child) && !Await.isRunning(orphan));
        assertThat(trace())
                .last()
                .extracting(line -> line.path("type").asText())
                .isEqualTo(lastEvent);
    }

    @Test
    @Tag("slow")
    void chineseFileNamesWorkUnderTheCLocale() throws Exception {
        provider.replies(
                calls(
                        call("write_file", Map.of("path", "茶/绿🍵.txt", "content", "一\n")),
                        call("edit_file", Map.of("path", "茶/绿🍵.txt", "old_text", "一", "new_text", "二")),
                        call("search", Map.of("pattern", "二", "glob", "绿*")),
                        call("bash", Map.of("command", "cat 茶/绿🍵.txt; rm -r 茶"))),
                answer("ok"));

        assertThat(process().run(unguarded("go")).code()).isZero();
        assertThat(provider.results()).endsWith("茶/绿🍵.txt:1:二", "二\n[exit code 0]");
    }

    @Test
    @Tag("slow")
    void gigabytesFitInASmallHeap() throws Exception {
        write("wide.txt", "x".repeat(5_000_000) + "needle\nnext\n");
        try (var huge =
                new RandomAccessFile(write("huge.txt", "line\n".repeat(2_000)).toFile(), "rw")) {
            huge.setLength(1L << 30); // Sparse: one line of a gigabyte that takes no disk.
        }
        provider.replies(
                bash("echo first; yes 0123456789abcdef | head -c 1000000000; echo last; exit 7"),
                calls(
                        call("read_file", Map.of("path", "huge.txt", "offset", 2000)),
                        call("read_file", Map.of("path", "wide.txt")),
                        call("search", Map.of("pattern", "needle"))),
                answer("ok"));

        Exit exit = process()
                .withJvmOption("-Xmx64m")
                .withJvmOption("-XX:TieredStopAtLevel=4")
                .run(unguarded("go"));

        assertThat(exit.code()).as(exit.err()).isZero();
        List<String> results = provider.results();
        assertThat(results).allMatch(result -> result.length() < 13_000);
        assertThat(results.get(0))
                .startsWith("first\n")
                .contains("characters left out", "last\n[The first 32 MB are in")
                .endsWith("[exit code 7]");
        assertThat(results.get(1)).startsWith("2000\tline\n2001\t").contains("line cut");
        assertThat(results.get(2)).contains("line cut").endsWith("2\tnext");
        assertThat(results.get(3))
                .contains("only the first 6 MB", "wide.txt:1:…xxx")
                .endsWith("needle");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs /dev/full")
    @Tag("slow")
    void anAnswerThatCannotBeWrittenIsAFailure() throws Exception {
        provider.replies(Replies.answer("Done."));
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "Agent",
                        "--sandbox=off",
                        "go")
                .directory(workspace.toFile())
                .redirectOutput(new File("/dev/full"))
                .redirectError(workspace.resolve("err").toFile());
        builder.environment().putAll(provider.settings());
        builder.environment().put("AGENT_HOME", agentHome.toString());

        assertThat(builder.start().waitFor()).isEqualTo(1);
        assertThat(workspace.resolve("err")).content().contains("Standard output could not be written");
    }

    @ParameterizedTest
    @CsvSource({"ask, false", "auto, true"})
    @Tag("slow")
    void onlyARunWithNeitherGateNorSandboxIsCalledUnguarded(String mode, boolean warns) throws Exception {
        provider.replies(answer("Done."));

        Exit exit = process().run("--sandbox=off", "--mode", mode, "go");

        assertThat(exit.code()).isZero();
        assertThat(exit.err().contains("unguarded")).isEqualTo(warns);
    }
}
