package tenday.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;
import static tenday.testing.Replies.cutOff;
import static tenday.testing.Replies.message;
import static tenday.testing.Replies.reply;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.loop.Event;
import tenday.loop.Message;
import tenday.run.Ending;
import tenday.testing.AgentProcess;
import tenday.testing.UnguardedTest;
import tenday.text.Text;

class NoProgressTest extends UnguardedTest {
    private void eachStep(IntFunction<ResponseDefinitionBuilder> script) {
        AtomicInteger step = new AtomicInteger();
        provider.repliesWith(request -> script.apply(step.getAndIncrement()));
    }

    private List<String> notes() {
        return agent.events(Event.Added.class).stream()
                .map(Event.Added::message)
                .filter(Message.Note.class::isInstance)
                .map(Message::text)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"1, 5", "2, 8", "3, 11", "4, 14", "5, 17", "9, 29"})
    void aCycleGetsOneWarningAndThenAStop(int length, int steps) throws Exception {
        eachStep(step -> bash("echo " + step % length));

        Ending ending = agent.run();

        assertThat(ending.name()).isEqualTo("no_progress");
        assertThat(ending.exitCode()).isEqualTo(3);
        assertThat(ending.text()).contains("saves at least " + Text.count((50 - steps) * 100L, "token"));
        assertThat(provider.requests()).hasSize(steps);
        assertThat(provider.lastRequest().toString()).containsOnlyOnce("You are repeating");
    }

    @Test
    @Tag("slow")
    void aScenarioThatFindsResultsByPositionPlaysOnPastTheWarning() throws Exception {
        AgentProcess.Exit exit =
                new AgentProcess(workspace).run("--mode=auto", "--sandbox=off", "--demo", "day04/runaway");

        assertThat(exit.err()).contains("You are repeating", "stopped no_progress");
    }

    @Test
    void neitherFieldOrderNorTheNameOfASavedOutputHidesARepeat() throws Exception {
        eachStep(step -> calls(call(
                "bash",
                step % 2 == 0
                        ? "{\"command\":\"seq 9999\",\"timeout_seconds\":9}"
                        : "{\"timeout_seconds\": 9, \"command\": \"seq 9999\"}")));

        assertThat(agent.run().name()).isEqualTo("no_progress");
        assertThat(provider.requests()).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void waitingForSomethingSlowIsNoCycle(int length) throws Exception {
        // The sleep is written and never reached, which keeps the test quick.
        eachStep(step ->
                step == 12 ? answer("Done.") : bash(step % length == 0 ? "true || sleep 3; echo pending" : "ls"));
        assertThat(agent.run().text()).isEqualTo("Done.");
        assertThat(notes()).isEmpty();
    }

    @Test
    void butWaitingHasItsEnd() throws Exception {
        eachStep(step -> bash("true || sleep 3"));
        assertThat(agent.run().name()).isEqualTo("no_progress");
        assertThat(provider.requests()).hasSize(34);
    }

    @Test
    void aModelThatHeedsTheWarningGoesOn() throws Exception {
        eachStep(step -> step == 12 ? answer("ok") : bash(step < 3 ? "echo same" : "echo " + step));

        assertThat(agent.run().isDone()).isTrue();
        assertThat(notes()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"grep -s TODO /dev/null # file%d", "echo . >> ticks; wc -l ticks; false"})
    void similarCallsAndPollingThatChangesAreNotLoops(String command) throws Exception {
        eachStep(step -> step == 40 ? answer("ok") : bash(command.formatted(step)));

        assertThat(agent.run().isDone()).isTrue();
        assertThat(notes()).isEmpty();
    }

    @Test
    void aStreakOfDifferentFailuresIsStopped() throws Exception {
        eachStep(step -> step % 2 == 0
                ? calls(call("read_file", Map.of("path", "missing" + step)))
                : bash("no-such-program-" + step));

        assertThat(agent.run().name()).isEqualTo("failing_calls");
        assertThat(provider.requests()).hasSize(8);
        assertThat(notes()).singleElement().asString().startsWith("Your calls keep failing");
    }

    @ParameterizedTest
    @CsvSource({
        "' ', stop, empty_replies, 3",
        "half an ans, length, cut_off, 3",
        "'', length, cut_off, 3",
        "Sorry, content_filter, withheld, 1"
    })
    void whatIsNoAnswerIsNeverSuccess(String text, String finish, String name, int requests) throws Exception {
        provider.replies(reply(message(text), finish));

        Ending ending = agent.run();

        assertThat(ending.name()).isEqualTo(name);
        assertThat(ending.isDone()).isFalse();
        assertThat(provider.requests()).hasSize(requests);
    }

    @Test
    void aBadAnswerCanBeMadeGood() throws Exception {
        provider.replies(answer(""), cutOff("half"), reply(message("whole"), "eos"));

        assertThat(agent.run()).isEqualTo(Ending.done("whole"));
    }
}
