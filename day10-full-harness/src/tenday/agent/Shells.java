package tenday.agent;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;
import tenday.jobs.CommandWatch;
import tenday.jobs.Jobs;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.shell.Command;
import tenday.shell.Output;
import tenday.shell.Shell;

/** Where an agent's commands run. */
record Shells(Sandbox sandbox, Shell users, Supplier<Output> outputs, Jobs jobs, CommandWatch watch) {
    private static final Duration LIMIT = Duration.ofHours(1);

    /** The output, and how it ended. */
    String runAsUser(String command) throws IOException, Stop, InterruptedException {
        try (var output = watch.watch(outputs.get())) {
            return Command.run(users, command, LIMIT, output).report();
        }
    }
}
