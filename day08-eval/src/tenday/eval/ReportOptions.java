package tenday.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.console.Console;
import tenday.results.Comparison;
import tenday.results.Report;
import tenday.results.Results;
import tenday.run.Stop;

/** What to do with results once they are in. */
final class ReportOptions {
    @Option(names = "--json", paramLabel = "FILE", description = "Also write the report as JSON.")
    @Nullable
    Path json;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write it as JUnit XML.")
    @Nullable
    Path junit;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Earlier results. Exit with 1 if the pass rate has fallen.")
    List<Path> baseline = new ArrayList<>();

    @Option(
            names = "--tolerance",
            paramLabel = "POINTS",
            description = "A fall that is not yet a regression (default: 0).")
    int tolerance;

    /** Finds mistakes now, and not after an hour of trials. */
    void check(List<Path> resultFiles) throws Stop, IOException {
        for (Path output : Stream.of(json, junit)
                .filter(Objects::nonNull)
                .map(Path::toAbsolutePath)
                .map(Path::normalize)
                .toList()) {
            boolean holdsResults = Stream.concat(resultFiles.stream(), baseline.stream())
                    .anyMatch(file -> file.toAbsolutePath().normalize().equals(output));
            if (holdsResults || Files.isDirectory(output) || !Files.isDirectory(requireNonNull(output.getParent()))) {
                throw Stop.usage(
                        "Cannot write a report to " + output + ". Name a file of its own, in a folder that exists.");
            }
        }
        if (!baseline.isEmpty()) {
            Results.read(baseline);
        }
    }

    /** Returns whether the results are no worse than the baseline. */
    boolean report(Results results, Console console) throws Stop, IOException {
        console.output(new Report(results).table());
        if (json != null) {
            Files.write(json, new Report(results).json().getBytes(UTF_8));
        }
        if (junit != null) {
            Files.writeString(junit, new Report(results).junitXml());
        }
        if (baseline.isEmpty() || results.graded().isEmpty()) {
            return true;
        }
        Comparison comparison = Comparison.of(Results.read(baseline), results, tolerance);
        console.output("\n" + comparison.text());
        return !comparison.regressed();
    }
}
