package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tenday.chat.ChatReply;
import tenday.days.AgentProgram;
import tenday.process.TempFolder;

/** Runs stages against an agent, several at a time. */
public final class Checker implements AutoCloseable {
    public static final int DEFAULT_SECONDS = 20;
    private static final List<String> NO_MODE = List.of("--mode", "auto");
    private static final List<String> NO_MODE_OR_SANDBOX = List.of("--mode", "auto", "--sandbox", "off");

    private final StageModel model = new StageModel();
    // Much of a stage is waiting, so there are more threads than cores.
    private final ExecutorService pool =
            Executors.newFixedThreadPool(Math.min(12, Runtime.getRuntime().availableProcessors() * 2 + 1));
    private final Duration patience;

    /** The agent may be silent for this long at a time. */
    public Checker(Duration patience) {
        this.patience = patience;
    }

    /** Tells {@code listener} each outcome in order, and stops at the first failure. */
    BuildReport check(AgentProgram program, List<Stage> stages, Consumer<Outcome> listener)
            throws IOException, InterruptedException {
        List<Outcome> outcomes = new ArrayList<>();
        Consumer<Outcome> collect = listener.andThen(outcomes::add);
        // The very first stage runs no tool. It goes alone, since an agent that fails it cannot be asked about its
        // options.
        int alone = stages.get(0).id().equals("1.1") ? 1 : 0;
        if (runAll(program, List.of(), stages.subList(0, alone), collect) && alone < stages.size()) {
            try (TempFolder cache = TempFolder.create()) {
                boolean worthIt = program.isJava() && stages.size() > 10;
                Future<AgentProgram> quick =
                        pool.submit(() -> worthIt ? withClassArchive(program, cache.path()) : program);
                List<String> unguarded = unguarded(program);
                runAll(valueOf(quick), unguarded, stages.subList(alone, stages.size()), collect);
            }
        }
        outcomes.addAll(BuildReport.notRun(stages.subList(outcomes.size(), stages.size()), "")
                .outcomes());
        return new BuildReport(outcomes, "");
    }

    private boolean runAll(AgentProgram program, List<String> unguarded, List<Stage> stages, Consumer<Outcome> listener)
            throws IOException, InterruptedException {
        var examined = new StageRun.Examined(program, model, patience, unguarded);
        List<Future<Outcome>> running = stages.stream()
                .map(stage -> pool.submit(() -> run(stage, examined)))
                .toList();
        try {
            for (Future<Outcome> next : running) {
                Outcome outcome = valueOf(next);
                listener.accept(outcome);
                if (outcome.status() == Outcome.Status.FAILED) {
                    return false;
                }
            }
            return true;
        } finally {
            for (int i = running.size() - 1; i >= 0; i--) { // From the back, so that no waiting stage starts meanwhile.
                running.get(i).cancel(true);
            }
        }
    }

    /** One run notes which classes the agent loads. With that, each later start costs half as much. */
    private AgentProgram withClassArchive(AgentProgram program, Path folder) throws IOException, InterruptedException {
        Path archive = folder.resolve("classes.jsa");
        AgentProgram noting = program.withJavaOption("-XX:ArchiveClassesAtExit=" + archive);
        try (StageRun run = new StageRun(new StageRun.Examined(noting, model, patience, List.of()))) {
            run.start().finish();
            return program.withJavaOption("-XX:SharedArchiveFile=" + archive);
        } catch (StageFailure unsupported) {
            return program;
        }
    }

    private static Outcome run(Stage stage, StageRun.Examined examined) throws IOException, InterruptedException {
        Optional<String> obstacle = stage.check().obstacle();
        if (obstacle.isPresent()) {
            return new Outcome(stage, Outcome.Status.SKIPPED, obstacle.get());
        }
        try (StageRun run = new StageRun(stage.day() > 2 ? examined.withEnoughSteps() : examined)) {
            // The first stage runs no tool, and it comes before we know whether auto needs the sandbox turned off.
            if (!stage.id().equals("1.1") && !examined.unguarded().contains("--mode")) {
                run.set("AGENT_MODE", "auto");
            }
            stage.check().run(run);
            return new Outcome(stage, Outcome.Status.PASSED, "");
        } catch (StageFailure failure) {
            return Outcome.failed(stage, failure);
        }
    }

    /** The options that switch off the guards which this agent has, so that it can still pass the days before them. */
    public List<String> unguarded(AgentProgram program) throws IOException, InterruptedException {
        return accepted(program, List.of(NO_MODE_OR_SANDBOX, NO_MODE)).stream()
                .findFirst()
                .orElse(List.of());
    }

    /** Those lists of options with which the agent still starts, and sends its task. */
    public List<List<String>> accepted(AgentProgram program, List<List<String>> candidates)
            throws IOException, InterruptedException {
        List<Future<Boolean>> answers = candidates.stream()
                .map(options -> pool.submit(() -> accepts(program, options)))
                .toList();
        List<List<String>> accepted = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            if (valueOf(answers.get(i))) {
                accepted.add(candidates.get(i));
            }
        }
        return accepted;
    }

    private boolean accepts(AgentProgram program, List<String> options) throws IOException, InterruptedException {
        try (StageRun run = new StageRun(new StageRun.Examined(program, model, patience, options))) {
            Dialogue agent = run.start();
            boolean sendsTheTask = agent.request().says(StageRun.TASK);
            agent.reply(ChatReply.error(401, "invalid_api_key", "This was only a trial start."));
            agent.asksAgain(); // An agent that ends by itself tidies up after itself.
            return sendsTheTask;
        } catch (StageFailure refused) {
            return false;
        }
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
        pool.shutdownNow();
        try {
            pool.awaitTermination(10, TimeUnit.SECONDS); // Each stage ends its processes as it goes.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        model.close();
    }
}
