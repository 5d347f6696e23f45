package tenday.jobs;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;
import tenday.loop.Arguments;
import tenday.loop.Message;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.shell.Command;
import tenday.shell.Output;
import tenday.shell.Shell;
import tenday.tools.BashSpec;

/**
 * Runs a command. A non-zero exit code is a result, not a failure: a red test is what the model came to see.
 *
 * @param local the user's own shell, which the gate lets a call have only if a person says so
 */
public record Bash(Sandbox sandbox, Shell local, Supplier<Output> outputs, Jobs jobs, CommandWatch watch)
        implements Tool {
    private static final int DEFAULT_SECONDS = 120;

    @Override
    public ToolSpec spec() {
        return BashSpec.SPEC;
    }

    @Override
    public String run(Arguments arguments) throws ToolException, IOException, Stop, InterruptedException {
        return result(arguments).text();
    }

    @Override
    public Message.Result result(Arguments arguments) throws ToolException, IOException, Stop, InterruptedException {
        String command = arguments.text("command");
        if (command.isBlank() || command.indexOf(0) >= 0) {
            throw new ToolException("The command is empty or has a NUL character in it. Send a command to run.");
        }
        boolean outside = arguments.flag("outside_sandbox");
        Supplier<Output> explained = outside ? outputs : sandbox.explaining(outputs);
        if (arguments.flag("background")) {
            // In a job, & would end the command at once, and with it all that it started.
            String whole = Ampersands.leaveSomethingRunning(command) ? command + "\nwait" : command;
            String report = jobs.start(outside ? local : sandbox.backgroundShell(), whole, explained);
            boolean unreachable =
                    sandbox.name().isPresent() && (outside ? !sandbox.hasNetwork() : !sandbox.sharesLoopback());
            return new Message.Result(
                    arguments.callId(),
                    report + (unreachable ? "\nCommands in the sandbox cannot connect to its ports." : ""),
                    false);
        }
        int seconds = arguments.positive("timeout_seconds", DEFAULT_SECONDS);
        try (var output = watch.watch(explained.get())) {
            Command ran = Command.run(outside ? local : sandbox.shell(), command, Duration.ofSeconds(seconds), output);
            if (ran.exitCode().isEmpty()) {
                throw new ToolException(
                        ran.output() + "[timed out after " + seconds + " s and was ended]"
                                + " If it needs longer, raise timeout_seconds. If it never ends by itself, run something that does.");
            }
            String hint = Ampersands.leaveSomethingRunning(command)
                    ? "\n[Whatever this started with & was ended with the call. To keep it running, use background: true.]"
                    : "";
            return new Message.Result(arguments.callId(), ran.report() + hint, false, ran.exitCode());
        }
    }
}
