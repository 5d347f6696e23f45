package tenday.eval;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tenday.cli.Positive;
import tenday.exam.Days;
import tenday.exam.Suite;
import tenday.run.Stop;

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

    Suite load(Map<String, String> environment) throws Stop, IOException {
        return Suite.load(
                folder != null ? folder : Days.find(environment).root().resolve("day08-eval/tasks"), only);
    }
}
