package tenday.tools;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import tenday.loop.Access;
import tenday.loop.Arguments;
import tenday.loop.Message;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.Output;
import tenday.shell.Shell;

/** Runs a command. A non-zero exit code is a result, not a failure: a red test is what the model came to see. */
public record Bash(Shell shell, Supplier<Output> outputs) implements Tool {
    private static final int DEFAULT_SECONDS = 120;
    private static final int MAX_SECONDS = 3600;
    public static final ToolSpec SPEC = ToolSpec.of("bash", """
            Run a bash command in the project folder; returns its output and exit code. Each call is a new shell
            with no input. Long output is cut in the middle. For reading, searching and editing files, prefer the
            other tools.
            """, """
            {"type": "object", "required": ["command"], "properties": {
              "command": {"type": "string"},
              "timeout_seconds": {"type": "integer", "minimum": 1, "maximum": 3600, "description": "Default 120"}}}
            """)
            .declaring(arguments -> List.of(new Access(Access.Kind.RUN, arguments.text("command"))));

    @Override
    public ToolSpec spec() {
        return SPEC;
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
        int seconds = Math.min(arguments.positive("timeout_seconds", DEFAULT_SECONDS), MAX_SECONDS);
        Command ran = Command.run(shell, command, Duration.ofSeconds(seconds), outputs.get());
        if (ran.exitCode().isEmpty()) {
            throw new ToolException(
                    ran.output() + "[timed out after " + seconds + " s and was ended]"
                            + " If it needs longer, raise timeout_seconds. If it never ends by itself, run something that does.");
        }
        return new Message.Result(arguments.callId(), ran.report(), false, ran.exitCode());
    }
}
