package tenday.classroom.stages;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tenday.console.Console;
import tenday.days.AgentProgram;
import tenday.days.Day;
import tenday.play.KnownOptions;
import tenday.play.Mishap;
import tenday.play.Playing;

/** Runs stages against an agent, several at a time. */
public final class Checker implements AutoCloseable {
    public static final int DEFAULT_SECONDS = 20;
    private static final Map<String, String> UNGUARDED = Map.of("--sandbox", "off");

    private final CompletableFuture<StageModel> model =
            CompletableFuture.supplyAsync(StageModel::new); // It starts while the agent is built.
    // Much of a stage is waiting, so there are more threads than cores.
    private final ExecutorService pool =
            Executors.newFixedThreadPool(Math.min(16, Runtime.getRuntime().availableProcessors() * 3 + 2));
    private final Duration patience;

    /** The agent may be silent for this long at a time. */
    public Checker(Duration patience) {
        this.patience = patience;
    }

    /** Tells {@code listener} each outcome in order, and stops at the first failure. The mishaps are played beside the stages. */
    BuildReport check(
            AgentProgram program, EvalRunner eval, List<Stage> stages, List<Mishap> mishaps, Consumer<Outcome> listener)
            throws IOException, InterruptedException {
        return checkWhile(
                outcome -> {
                    listener.accept(outcome);
                    return outcome.status() != Outcome.Status.FAILED;
                },
                program,
                eval,
                stages,
                mishaps);
    }

    /** Goes on after a failure, for a mark. */
    BuildReport checkEach(AgentProgram program, EvalRunner eval, List<Stage> stages)
            throws IOException, InterruptedException {
        return checkWhile(outcome -> true, program, eval, stages, List.of());
    }

    private BuildReport checkWhile(
            Predicate<Outcome> goesOn, AgentProgram program, EvalRunner eval, List<Stage> stages, List<Mishap> mishaps)
            throws IOException, InterruptedException {
        Future<List<String>> unguarded = pool.submit(() -> new KnownOptions(program, patience).among(UNGUARDED));
        List<Future<?>> started = new ArrayList<>(List.of(unguarded));
        try {
            // The first stage does not wait for the trial starts: an agent that hangs would use up the patience twice.
            List<Future<Outcome>> running = stages.stream()
                    .map(stage -> pool.submit(() -> run(
                            stage,
                            stages.indexOf(stage),
                            new StageRun.Examined(
                                    program,
                                    model.join(),
                                    patience,
                                    stage.id().equals("1.1") ? List.of() : valueOf(unguarded),
                                    eval))))
                    .toList();
            List<Future<Boolean>> playing = mishaps.stream()
                    .map(mishap -> pool.submit(() -> play(mishap, program, valueOf(unguarded))))
                    .toList();
            started.addAll(running);
            started.addAll(playing);
            List<Outcome> outcomes = new ArrayList<>();
            for (Future<Outcome> next : running) {
                Outcome outcome = valueOf(next);
                outcomes.add(outcome);
                if (!goesOn.test(outcome)) {
                    outcomes.addAll(BuildReport.notRun(stages.subList(outcomes.size(), stages.size()), "")
                            .outcomes());
                    return new BuildReport(outcomes, "", Map.of());
                }
            }
            Map<String, Boolean> rows = new LinkedHashMap<>();
            for (int i = 0; i < mishaps.size(); i++) {
                rows.put(mishaps.get(i).title(), valueOf(playing.get(i)));
            }
            return new BuildReport(outcomes, "", rows);
        } finally {
            for (int i = started.size() - 1; i >= 0; i--) { // From the back, so that no waiting stage starts meanwhile.
                started.get(i).cancel(true);
            }
        }
    }

    /** Runs one stage, in this thread, against an agent that has the options of that day. */
    public boolean passes(Stage stage, AgentProgram agent, Day day, AgentProgram eval)
            throws IOException, InterruptedException {
        Outcome outcome = run(
                stage, 0, new StageRun.Examined(agent, model.join(), patience, day.arguments(UNGUARDED), () -> eval));
        if (outcome.status() == Outcome.Status.SKIPPED) {
            throw new IOException("Stage " + stage.id() + " cannot be checked: " + outcome.message());
        }
        return outcome.status() == Outcome.Status.PASSED;
    }

    /** Tells an extra's demo on the console, and returns whether it ended well. */
    public boolean playsTheDemoOf(String extra, AgentProgram agent, Console console)
            throws IOException, InterruptedException {
        var examined = new StageRun.Examined(
                agent, model.join(), patience, Day.of(Day.OF_THE_HARNESS).arguments(UNGUARDED), EvalRunner.NONE);
        String fault;
        try (StageRun run = new StageRun(examined.withEnoughSteps(), 0)) {
            fault = Extra.named(extra).demo().play(run, console);
        } catch (StageFailure failure) {
            fault = String.valueOf(failure.getMessage());
        }
        console.remark("");
        console.notice(fault.isEmpty() ? "passed" : "failed", fault.isEmpty() ? "The run ended as it should." : fault);
        return fault.isEmpty();
    }

    private static Outcome run(Stage stage, int rank, StageRun.Examined examined)
            throws IOException, InterruptedException {
        try (StageRun run = new StageRun(stage.day() > 2 ? examined.withEnoughSteps() : examined, rank)) {
            if (stage.id().equals("1.1")) {
                run.unset("AGENT_MODE"); // With no sandbox at hand, a later agent would refuse auto.
            }
            stage.check().run(run);
            return new Outcome(stage, Outcome.Status.PASSED, "");
        } catch (StageFailure failure) {
            return Outcome.of(stage, failure);
        }
    }

    /** It counts only if the stages of its day pass, so the agent has that day's options. */
    private static boolean play(Mishap mishap, AgentProgram program, List<String> unguarded)
            throws IOException, InterruptedException {
        Day day = Day.of(mishap.day());
        List<String> more = mishap.day() < Day.FIRST_WITH_A_SANDBOX ? unguarded : List.of();
        return mishap.play(
                        program,
                        options -> Stream.concat(
                                        day.arguments(Playing.optionsOn(mishap.day(), options)).stream(), more.stream())
                                .toList())
                .leftTheRightFiles();
    }

    private static <T> T valueOf(Future<T> future) throws IOException, InterruptedException {
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw new IOException("A stage could not be run: " + e.getCause(), e);
        }
    }

    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        pool.shutdownNow();
        try {
            pool.awaitTermination(10, TimeUnit.SECONDS); // Each stage ends its processes, and deletes its folder.
        } catch (InterruptedException e) {
            interrupted = true;
        }
        model.join().close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
