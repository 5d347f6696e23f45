package tenday.jobs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import tenday.loop.Access;
import tenday.loop.Arguments;
import tenday.loop.Message;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.shell.Output;
import tenday.shell.Shell;
import tenday.tools.Bash;

/**
 * The bash tool, with two more ways to run a command: in the background, and outside the sandbox.
 *
 * @param local the user's own shell, which the gate lets a call have only if a person says so
 */
public record BashWithJobs(Sandbox sandbox, Shell local, Supplier<Output> outputs, Jobs jobs, CommandWatch watch)
        implements Tool {
    private static final ToolSpec SPEC = ToolSpec.of(
                    "bash",
                    Bash.SPEC.description(),
                    withFlags(Bash.SPEC.parameters().deepCopy()))
            .declaring(arguments -> List.of(new Access(
                    arguments.flag("outside_sandbox") ? Access.Kind.RUN_UNCONFINED : Access.Kind.RUN,
                    arguments.text("command"))));

    private static String withFlags(ObjectNode schema) {
        BiConsumer<String, String> flag = (name, description) -> schema.withObjectProperty("properties")
                .putObject(name)
                .put("type", "boolean")
                .put("description", description);
        flag.accept("background", "Keep it running as a job, such as a server");
        flag.accept("outside_sandbox", "Only if the sandbox prevents it; the user must approve");
        return schema.toString();
    }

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
        try (var output = watch.watch(explained.get())) {
            Message.Result result = new Bash(outside ? local : sandbox.shell(), () -> output).result(arguments);
            return Ampersands.leaveSomethingRunning(command)
                    ? result.withText(
                            result.text()
                                    + "\n[Whatever this started with & was ended with the call. To keep it running, use background: true.]")
                    : result;
        }
    }
}
