package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestInstance;
import tenday.chat.ChatReply;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.testing.TestAgents;

/** Runs the one-file agents against a stage's model. Unless a test is about each day, the latest stands for all. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class TinyAgentRuns {
    private final StageModel model = new StageModel();

    @AfterAll
    void stopTheModel() {
        model.close();
    }

    static Checkout checkout() throws IOException {
        return Checkout.around(Path.of(""));
    }

    static IntStream days() throws IOException {
        return IntStream.rangeClosed(1, checkout().days().size());
    }

    /** Day 1 has code of its own. The days in between take a compilation each, so only CI runs them. */
    static IntStream daysToRun() throws IOException {
        int last = checkout().days().size();
        return days().filter(day -> day == 1 || day == last || System.getenv("TENDAY_FULL_CHECK") != null);
    }

    static IntStream firstAndLatest() throws IOException {
        return IntStream.of(1, checkout().days().size()).distinct();
    }

    /** In auto mode and with no sandbox, unless the test says otherwise. */
    StageRun runOf(int day) throws Exception {
        return runOf(day, "");
    }

    StageRun runOf(int day, String redirection) throws Exception {
        return runOf(TestAgents.day(day).line() + redirection, day < 9 ? List.of() : List.of("--sandbox", "off"));
    }

    StageRun runOf(String line, List<String> unguarded) throws IOException {
        var program = new AgentProgram("TinyAgent.java", line, List.of());
        return new StageRun(
                new StageRun.Examined(program, model, Duration.ofSeconds(90), unguarded, EvalRunner.NONE), 0);
    }

    /** The ending of a run in which a call needed a yes, with no terminal to ask in. */
    static void assertAnswersAndFails(Dialogue agent) throws Exception {
        agent.reply(ChatReply.answer(Dialogue.ANSWER));
        agent.expectExit(1, "nobody could be asked");
        assertThat(agent.process().out().strip()).isEqualTo(Dialogue.ANSWER);
        assertThat(agent.process().err()).contains("nobody could be asked");
    }

    StageRun latestFrom(int day) throws Exception {
        int last = checkout().days().size();
        assumeTrue(last >= day, "It comes with a later day");
        return runOf(last);
    }
}
