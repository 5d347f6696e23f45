package tenday.eval;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tenday.results.Results;
import tenday.run.Stop;

@CommandLine.Command(
        name = "report",
        sortOptions = false,
        description = "Reports stored results, merging several files.")
final class ReportCommand implements EvalCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "RESULTS",
            description = "Files that run wrote, such as one for each shard.")
    List<Path> files = new ArrayList<>();

    @Mixin
    final ReportOptions options = new ReportOptions();

    @Override
    public int run(Context context) throws Stop, IOException {
        options.check(files);
        Results results = Results.read(files);
        // A shard that never arrived must not pass for a good score.
        return options.report(results, context.console()) && results.notRun() + results.ungraded() == 0 ? 0 : 1;
    }
}
