package tenday.agent;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;
import tenday.jobs.CommandWatch;
import tenday.jobs.Jobs;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.Output;
import tenday.shell.Shell;

/**
 * Where an agent's commands run.
 *
 * @param models in the sandbox, if there is one
 */
record Shells(Shell models, Shell users, Supplier<Output> outputs, Jobs jobs, CommandWatch watch) {
    private static final Duration LIMIT = Duration.ofHours(1);

    /** The output, and how it ended. */
    String runAsUser(String command) throws IOException, Stop, InterruptedException {
        try (var output = watch.watch(outputs.get())) {
            Command ran = Command.run(users, command, LIMIT, output);
            return ran.output()
                    + (ran.exitCode().isPresent()
                            ? "[exit code " + ran.exitCode().getAsInt() + "]"
                            : "[timed out]");
        }
    }
}
