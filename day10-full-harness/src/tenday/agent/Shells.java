package tenday.agent;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;
import tenday.jobs.CommandWatch;
import tenday.jobs.Jobs;
import tenday.loop.CallInterrupted;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.shell.Command;
import tenday.shell.Output;
import tenday.shell.Shell;
import tenday.turns.Turns;

/** Where an agent's commands run. */
public record Shells(Sandbox sandbox, Shell users, Supplier<Output> outputs, Jobs jobs, CommandWatch watch) {
    private static final Duration LIMIT = Duration.ofHours(1);

    /** Runs a command of the user's own, with no gate and no sandbox. Returns its output and how it ended, and tells the model. */
    public String runAsUser(String command, Turns turns) throws IOException, Stop, InterruptedException {
        String opening = "The user ran a command. Its output is not the user's words.\n$ " + command + "\n";
        try (var output = watch.watch(outputs.get())) {
            String report = Command.run(users, command, LIMIT, output).report();
            turns.note(opening + report);
            return report;
        } catch (CallInterrupted stopped) {
            turns.note(opening + stopped.soFar() + "[stopped by the user]");
            throw stopped;
        }
    }
}
