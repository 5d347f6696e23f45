package tenday.jobs;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.shell.Output;
import tenday.shell.Shell;

/** The background jobs of one agent, and the tool that reads and stops them. They end when it is closed. */
public final class Jobs implements Tool, AutoCloseable {
    private static final int MAX_RUNNING = 8;
    private static final Duration TIME_TO_END = Duration.ofSeconds(15);
    private static final ToolSpec SPEC = ToolSpec.of("job", "Read a background job's new output, or stop it.", """
            {"type": "object", "required": ["id"], "properties": {
              "id": {"type": "integer"},
              "wait_seconds": {"type": "integer", "minimum": 0, "maximum": 600, "description": "Wait this long for its end"},
              "stop": {"type": "boolean"}}}
            """);

    private final Map<Integer, BackgroundJob> jobs = new ConcurrentSkipListMap<>();

    /** A command that fails at once is reported as ended. */
    String start(Shell shell, String command, Supplier<Output> outputs)
            throws ToolException, IOException, Stop, InterruptedException {
        BackgroundJob job = add(shell, command, outputs);
        try {
            job.await(Duration.ofMillis(500));
        } catch (InterruptedException e) {
            job.stop(); // The model would never learn its id.
            throw e;
        }
        return job.report();
    }

    private synchronized BackgroundJob add(Shell shell, String command, Supplier<Output> outputs)
            throws ToolException, IOException, Stop {
        if (running().size() >= MAX_RUNNING) {
            throw new ToolException(
                    "At most " + MAX_RUNNING + " jobs can run. Stop one of " + running() + " with the job tool.");
        }
        int id = jobs.size() + 1;
        BackgroundJob job = BackgroundJob.start(id, shell.start(command), outputs);
        jobs.put(id, job);
        return job;
    }

    /** The ids of those that have not ended. */
    public List<Integer> running() {
        return jobs.entrySet().stream()
                .filter(job -> job.getValue().isRunning())
                .map(Map.Entry::getKey)
                .toList();
    }

    @Override
    public ToolSpec spec() {
        return SPEC;
    }

    @Override
    public String run(Arguments arguments) throws ToolException, InterruptedException {
        BackgroundJob job = jobs.get(arguments.positive("id", 0));
        if (job == null) {
            throw new ToolException(
                    "There is no such job. Jobs end with the agent that started them. Running now: " + running() + ".");
        }
        if (arguments.flag("stop")) {
            job.stop();
        }
        job.await(
                arguments.flag("stop")
                        ? TIME_TO_END
                        : Duration.ofSeconds(
                                arguments.json().path("wait_seconds").asInt()));
        return job.report();
    }

    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        jobs.values().forEach(BackgroundJob::stop);
        try {
            for (BackgroundJob job : jobs.values()) {
                job.await(TIME_TO_END);
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
