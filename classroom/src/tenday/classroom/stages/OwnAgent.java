package tenday.classroom.stages;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tenday.classroom.agents.AgentChoice;
import tenday.classroom.agents.MyAgent;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.run.Stop;

/** Builds the learner's agent and checks it. A missing file and a compile error are results too. */
final class OwnAgent implements AutoCloseable {
    private final Checkout checkout;
    private final AgentChoice choice;
    private final CompletableFuture<Checker> checker;

    OwnAgent(Checkout checkout, AgentChoice choice, Duration patience) {
        this.checkout = checkout;
        this.choice = choice;
        checker = CompletableFuture.supplyAsync(() -> new Checker(patience)); // WireMock starts while JBang compiles.
    }

    BuildReport check(List<Stage> stages, Consumer<Outcome> listener) throws Stop, IOException, InterruptedException {
        MyAgent mine = new MyAgent(checkout);
        if (!choice.isGiven() && !mine.exists()) {
            return BuildReport.notRun(
                    stages,
                    "There is no " + MyAgent.NAME
                            + " yet. Write the skeleton with: ./jbang classroom/Course.java build start");
        }
        try {
            AgentProgram program = choice.programOr(mine.file(), checkout);
            return checker.join().check(program, stages, listener);
        } catch (Stop stop) {
            if (stop.ending().name().equals("usage")) {
                throw stop;
            }
            return BuildReport.notRun(stages, stop.ending().text());
        }
    }

    @Override
    public void close() {
        checker.join().close();
    }
}
