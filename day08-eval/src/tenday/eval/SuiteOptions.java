package tenday.eval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tenday.days.Checkout;
import tenday.exam.Suite;
import tenday.exam.TrialSandbox;
import tenday.exam.TrialWorkspace;
import tenday.options.Positive;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.text.Keys;

/** Which tasks, and how many at a time. */
final class SuiteOptions {
    @Parameters(
            arity = "0..1",
            paramLabel = "SUITE",
            description = "A folder of tasks, or one task (default: the course's own).")
    @Nullable
    Path folder;

    @Option(names = "--only", paramLabel = "GLOB", description = "Only the tasks with such a name.")
    String only = "*";

    @Option(
            names = "--jobs",
            paramLabel = "N",
            converter = Positive.class,
            description = "How many at a time (default: ${DEFAULT-VALUE}).")
    int jobs = 2;

    @Option(
            names = "--read",
            paramLabel = "PATH",
            description = "What an agent or a check needs to read, such as where it is installed.")
    List<Path> readable = new ArrayList<>();

    @Option(
            names = "--sandbox",
            paramLabel = "KIND",
            description = "auto (the default), or off to run the trials as you.")
    String sandbox = "auto";

    /** Says how trials will be confined. */
    TrialWorkspace.Hall conditions(Suite suite, Keys keys, EvalCommand.Context context)
            throws Stop, IOException, InterruptedException {
        for (Path path : readable) {
            if (!Files.exists(path)) {
                throw Stop.usage("--read names " + path + ", which does not exist.");
            }
        }
        if (!sandbox.matches("auto|off")) {
            throw Stop.usage("--sandbox is auto or off.");
        }
        TrialSandbox chosen = sandbox.equals("off")
                ? TrialSandbox.OFF
                : TrialSandbox.find(new Processes(suite.folder(), context.environment(), keys));
        context.console().remark(chosen.description());
        return new TrialWorkspace.Hall(suite, chosen, readable, context.environment(), keys);
    }

    Suite load(Map<String, String> environment) throws Stop, IOException {
        return Suite.load(
                folder != null ? folder : Checkout.find(environment).root().resolve("day08-eval/tasks"), only);
    }
}
