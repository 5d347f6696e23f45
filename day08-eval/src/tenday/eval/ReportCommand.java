package tenday.eval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tenday.results.Results;
import tenday.results.SideBySide;
import tenday.run.Stop;

@CommandLine.Command(
        name = "report",
        sortOptions = false,
        description = "Reports stored results. One agent's files are merged, and different agents are compared.")
final class ReportCommand implements EvalCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "RESULTS",
            description = "Files that run wrote, such as one for each shard, or a folder of them.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    final ReportOptions options = new ReportOptions();

    @Override
    public int run(Context context) throws Stop, IOException {
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            files.addAll(Files.isDirectory(path) ? resultsIn(path) : List.of(path));
        }
        options.check(files);
        List<Results> agents = Results.readByAgent(files);
        // A shard that never arrived must not pass for a good score.
        boolean complete = agents.stream().allMatch(results -> results.notRun() + results.ungraded() == 0);
        if (agents.size() == 1) {
            return options.report(agents.get(0), context.console()) && complete ? 0 : 1;
        }
        if (options.json != null || options.junit != null || !options.baseline.isEmpty()) {
            throw Stop.usage("These results differ in agent. With --json, --junit or --baseline, give those of one.");
        }
        context.console().output(new SideBySide(agents).text());
        return complete ? 0 : 1;
    }

    private static List<Path> resultsIn(Path folder) throws Stop, IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> found = entries.filter(file -> file.toString().endsWith(".jsonl"))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw Stop.usage(folder + " holds no .jsonl file. Give the files that \"run\" wrote.");
            }
            return found;
        }
    }
}
