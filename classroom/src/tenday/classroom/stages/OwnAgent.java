package tenday.classroom.stages;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tenday.classroom.agents.MyAgent;
import tenday.days.AgentChoice;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.play.Mishap;
import tenday.run.Stop;

/** Builds the learner's agent and checks it. A missing file and a compile error are results too. */
record OwnAgent(Checkout checkout, AgentChoice choice, Optional<String> evalCommand, Checker checker) {
    /** The runner of evals that belongs to an agent's file: MyEval.java for MyAgent.java. */
    static Path evalBeside(Path agent) {
        return agent.resolveSibling(Checkout.name(agent).replaceFirst("(Agent)?\\.java$", "Eval.java"));
    }

    private Optional<Path> evalFile() {
        return choice.fileOr(new MyAgent(checkout).file()).map(OwnAgent::evalBeside);
    }

    /** An agent that an option names may come without a runner of evals. Then that stage is not about it. */
    boolean leavesOut(Stage stage) {
        return stage.checksARunnerOfEvals()
                && choice.isGiven()
                && evalCommand.isEmpty()
                && evalFile().filter(Files::exists).isEmpty();
    }

    /** All that a save may have changed. */
    List<File> sources() throws IOException {
        List<File> files = new ArrayList<>(choice.sourcesOr(new MyAgent(checkout).file()));
        evalFile().ifPresent(file -> files.add(file.toFile()));
        evalCommand.ifPresent(
                line -> files.addAll(AgentProgram.filesIn(line, Path.of("").toAbsolutePath())));
        return files;
    }

    BuildReport check(List<Stage> stages, List<Mishap> mishaps, Consumer<Outcome> listener)
            throws Stop, IOException, InterruptedException {
        MyAgent mine = new MyAgent(checkout);
        if (!choice.isGiven() && !mine.exists()) {
            return BuildReport.notRun(
                    stages,
                    "There is no " + MyAgent.NAME
                            + " yet. Write the skeleton with: ./jbang classroom/Course.java build start");
        }
        try {
            return checker.check(choice.programOr(mine.file(), checkout), this::buildEval, stages, mishaps, listener);
        } catch (Stop stop) {
            if (stop.ending().isUsage()) {
                throw stop;
            }
            return BuildReport.notRun(stages, stop.ending().text());
        }
    }

    private AgentProgram buildEval() throws StageFailure, IOException, InterruptedException {
        try {
            if (evalCommand.isPresent()) {
                return AgentProgram.ofCommand(evalCommand.get(), Path.of("").toAbsolutePath());
            }
            Optional<Path> file = evalFile().filter(Files::exists);
            return file.isPresent() ? AgentProgram.ofFile(checkout, file.get()) : EvalRunner.NONE.build();
        } catch (Stop stop) {
            throw EvalRunner.missing(stop.ending().text());
        }
    }
}
