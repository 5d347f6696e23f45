package tenday.subagents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;
import static tenday.testing.Replies.status;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.loop.Event;
import tenday.run.Ending;
import tenday.testing.AgentTest;
import tenday.testing.Await;
import tenday.text.Json;

class TaskTest extends AgentTest {
    private static ObjectNode task(String prompt, boolean readOnly) {
        return call("task", Map.of("prompt", prompt, "read_only", readOnly));
    }

    private static String taskOf(JsonNode request) {
        return request.at("/messages/1/content").asText();
    }

    private static boolean isChild(JsonNode request) {
        return request.at("/messages/0/content").asText().contains("report for another agent");
    }

    /** The parent makes these calls and then answers. A child's reply follows from its task and its step, from 0. */
    private void script(BiFunction<String, Integer, ResponseDefinitionBuilder> child, ObjectNode... parentCalls) {
        Map<String, AtomicInteger> steps = new ConcurrentHashMap<>();
        provider.repliesWith(request -> {
            if (!request.has("tools")) {
                return answer("A summary.");
            }
            int step = steps.computeIfAbsent(taskOf(request), task -> new AtomicInteger())
                    .getAndIncrement();
            return isChild(request)
                    ? child.apply(taskOf(request), step)
                    : step == 0 ? calls(parentCalls) : answer("Done.");
        });
    }

    private List<JsonNode> childRequests() {
        return provider.requests().stream().filter(TaskTest::isChild).toList();
    }

    @Test
    void neitherSeesTheOthersHistoryAndTheParentHasNotReadWhatTheChildRead() throws Exception {
        Path file = write("f", "only the child sees this");
        script(
                (task, step) -> step == 0 ? calls(call("read_file", Map.of("path", "f"))) : answer("It is short."),
                task("look", true),
                call("write_file", Map.of("path", "f", "content", "")));

        assertThat(agent.runTask("The parent's task.", "--mode", "accept-edits").isDone())
                .isTrue();

        assertThat(childRequests().toString()).contains("only the child").doesNotContain("parent's task");
        assertThat(provider.lastRequest().toString()).doesNotContain("only the child");
        assertThat(provider.results().get(0)).isEqualTo("The subagent reports:\nIt is short.");
        assertThat(provider.results().get(1)).contains("you have not read it");
        assertThat(file).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({
        "ask, false, nobody is here",
        "read-only, false, read-only",
        "auto, true, read-only",
        "auto, false, exit code 0"
    })
    void aChildHasAtMostItsParentsPermissionsAndCannotDelegate(String mode, boolean readOnly, String outcome)
            throws Exception {
        write(".tenday/settings.json", "{\"permissions\": {\"deny\": [\"bash(rm *)\"]}}");
        script(
                (task, step) -> step > 0
                        ? answer("ok")
                        : calls(
                                call("bash", Map.of("command", "touch x")),
                                call("bash", Map.of("command", "rm x")),
                                task("deeper", true)),
                task("try", readOnly));

        agent.run("--mode", mode);

        JsonNode messages = childRequests().get(1).path("messages");
        assertThat(messages.at("/3/content").asText()).contains(outcome);
        assertThat(messages.at("/4/content").asText()).contains("denies it");
        assertThat(messages.at("/5/content").asText()).contains("no tool named \"task\"");
        assertThat(Files.exists(workspace.resolve("x"))).isEqualTo(outcome.startsWith("exit"));
    }

    @Test
    void aRuleCanForbidSubagents() throws Exception {
        write(".tenday/settings.json", "{\"permissions\": {\"deny\": [\"tool(task)\"]}}");

        assertThat(agent.results(task("look", true)).get(0)).contains("denies it");
    }

    @Test
    void readOnlyChildrenRunFourAtATimeAndReportInCallOrder() throws Exception {
        CountDownLatch fourAtOnce = new CountDownLatch(4);
        script(
                (task, step) -> {
                    fourAtOnce.countDown();
                    assertThatCode(fourAtOnce::await).doesNotThrowAnyException();
                    return answer(task);
                },
                IntStream.range(0, 9).mapToObj(i -> task("job " + i, true)).toArray(ObjectNode[]::new));

        agent.run();

        assertThat(mostAtOnce()).isEqualTo(4);
        assertThat(provider.results())
                .isEqualTo(IntStream.range(0, 9)
                        .mapToObj(i -> "The subagent reports:\njob " + i)
                        .toList());
    }

    @Test
    void childrenThatMayWriteRunOneAtATime() throws Exception {
        script(
                (task, step) -> answer(task).withFixedDelay(100),
                task("a", false),
                task("b", true),
                call("task", Map.of("prompt", "c")));

        agent.run();

        assertThat(mostAtOnce()).isEqualTo(1);
    }

    private int mostAtOnce() {
        int now = 0;
        int most = 0;
        for (Event.Inner inner : agent.events(Event.Inner.class)) {
            now += inner.event() instanceof Event.Asking ? 1 : inner.event() instanceof Event.Replied ? -1 : 0;
            most = Math.max(most, now);
        }
        return most;
    }

    @ParameterizedTest
    @CsvSource({"--max-tokens=440, max_tokens", "--max-steps=4, max_steps"})
    void budgetsAreShared(String limit, String ending) throws Exception {
        script((task, step) -> bash("echo " + step), task("spin", true));

        assertThat(agent.run(limit).name()).isEqualTo(ending);
        assertThat(provider.requests()).hasSize(4);
    }

    @Test
    void soIsTheBreaker() throws Exception {
        script(
                (task, step) -> status(503, "down"),
                IntStream.range(0, 7).mapToObj(i -> task("job " + i, false)).toArray(ObjectNode[]::new));

        assertThat(agent.run("--max-retries=0").name()).isEqualTo("circuit_open");
        assertThat(childRequests()).hasSize(5);
    }

    @Test
    void aChildThatFailsOrIsStoppedIsReportedWithWhatItFound() throws Exception {
        script(
                (task, step) -> task.equals("fails") && step > 0
                        ? status(400, "no")
                        : bash("echo clue " + (task.equals("circles") ? 0 : step)),
                task("fails", false),
                task("circles", false),
                task("wanders", false));

        assertThat(agent.run().isDone()).isTrue();
        assertThat(provider.results()).allMatch(result -> result.startsWith("Error: The subagent did not finish"));
        assertThat(provider.results().get(0)).contains("provider_error", "got: clue 0");
        assertThat(provider.results().get(1)).contains("no_progress");
        assertThat(provider.results().get(2)).contains("may take 25 steps", "got: clue 24");
    }

    @Test
    void aChildCompactsByItselfUsesItsOwnModelAndItsReportIsBounded() throws Exception {
        script(
                (task, step) -> step < 6 ? bash("seq " + step + " 2000") : answer("word ".repeat(5_000)),
                task("read a lot", true));

        agent.with("AGENT_SUBAGENT_MODEL", "cheap").run("--context-window=20000");

        assertThat(agent.events(Event.Inner.class)).anyMatch(inner -> inner.event() instanceof Event.Rewritten);
        assertThat(agent.events(Event.Rewritten.class)).isEmpty();
        assertThat(childRequests())
                .allMatch(request -> request.path("model").asText().equals("cheap"));
        assertThat(provider.lastRequest().path("model").asText()).isEqualTo("test-model");
        assertThat(provider.results().get(0)).hasSizeLessThan(6_100).endsWith("[cut]");
    }

    @Test
    void cancellingTheParentEndsAChildsProcesses() throws Exception {
        script((task, step) -> bash("sleep 600 & echo $! > pid; wait"), task("wait", false));
        FutureTask<Ending> run = new FutureTask<>(() -> agent.run("--mode", "auto"));
        Thread parent = new Thread(run);
        parent.start();
        long sleeper = Await.pid(workspace.resolve("pid"));

        parent.interrupt();

        assertThatThrownBy(run::get).hasCauseInstanceOf(InterruptedException.class);
        Await.until(() -> !Await.isRunning(sleeper));
    }

    @Test
    void andEveryChildThatRunsBesideIt() throws Exception {
        sh("mkfifo never");
        script((task, step) -> bash("cat never"), task("a", true), task("b", true), task("c", true));
        Supplier<Long> cats = () -> ProcessHandle.current()
                .descendants()
                .filter(process -> List.of(process.info().arguments().orElse(new String[0]))
                        .equals(List.of("never")))
                .count();
        Thread parent = new Thread(new FutureTask<>(() -> agent.run()));
        parent.start();
        Await.until(() -> cats.get() == 3);

        parent.interrupt();
        parent.join();

        Await.until(() -> cats.get() == 0);
        assertThat(provider.requests()).hasSize(4);
    }

    @Test
    @Tag("slow")
    void questionsComeOneAtATimeAndConsoleAndTraceSayWhoDidWhat(@TempDir Path outside) throws Exception {
        script(
                (task, step) -> step == 0
                        ? calls(call(
                                "read_file",
                                Map.of("path", outside.resolve(task).toString())))
                        : answer("ok"),
                task("a", true).put("id", "call_A"),
                task("b", true).put("id", "call_B"));
        var running = processOnTerminal()
                .with(Map.of("NO_COLOR", "1"))
                .start("--sandbox=off", "--json", "--trace=run.jsonl", "go");

        running.typeAfter("a reason: ", 1, "n first\n");
        running.typeAfter("a reason: ", 2, "n second\n");
        String screen = running.exit().out();

        assertThat(screen)
                .contains(
                        "sub A wants to use read_file",
                        "sub B wants to use read_file",
                        "sub A   read_file",
                        "\"steps\":6",
                        "\"input_tokens\":600");
        assertThat(screen.indexOf("n first")).isLessThan(screen.lastIndexOf("wants to use"));
        assertThat(Files.readAllLines(workspace.resolve("run.jsonl")).stream()
                        .map(Json::parse)
                        .filter(line -> line.path("type").asText().equals("call")))
                .map(line ->
                        line.path("inside").asText() + " " + line.path("name").asText())
                .containsExactlyInAnyOrder(" task", " task", "call_A read_file", "call_B read_file");
    }
}
