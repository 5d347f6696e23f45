package tenday.eval;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tenday.console.Console;
import tenday.exam.EvalTask;
import tenday.exam.EvaluatedAgent;
import tenday.exam.ProgressBar;
import tenday.exam.Suite;
import tenday.exam.TrialRunner;
import tenday.http.Endpoint;
import tenday.options.Positive;
import tenday.options.Time;
import tenday.process.Parallel;
import tenday.results.Results;
import tenday.results.ResultsFile;
import tenday.results.Trial;
import tenday.run.Stop;
import tenday.settings.Price;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.text.Text;

@CommandLine.Command(
        name = "run",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Runs a suite live. Run the same command again to resume.")
final class RunCommand implements EvalCommand {
    private static final int MAX_TRIALS = 1_000;

    @Mixin
    final AgentOptions agentOptions = new AgentOptions();

    @Mixin
    final SuiteOptions suiteOptions = new SuiteOptions();

    @Option(
            names = "--trials",
            paramLabel = "N",
            converter = Positive.class,
            description = "Tries at each task (default: ${DEFAULT-VALUE}).")
    int trials = 3;

    @Option(
            names = "--time-limit",
            paramLabel = "10m",
            converter = Time.class,
            description = "For one trial (default: 10m).")
    Duration timeLimit = Duration.ofMinutes(10);

    @Option(names = "--shard", paramLabel = "i/n", description = "Run only the i-th of n equal parts.")
    String shard = "1/1";

    @Option(
            names = "--results",
            paramLabel = "FILE",
            description = "Where trials are stored (default: ${DEFAULT-VALUE}).")
    Path resultsFile = Path.of("eval-results.jsonl");

    @Option(
            names = "--transcripts",
            paramLabel = "FOLDER",
            description = "Also write each trial's conversation to a text file there.")
    @Nullable
    Path transcripts;

    @Mixin
    final ReportOptions reportOptions = new ReportOptions();

    private record Attempt(EvalTask task, int number) {}

    @Override
    public int run(Context context) throws Stop, IOException, InterruptedException {

        Map<String, String> environment = context.environment();
        Path here = Path.of("").toRealPath();
        Settings settings = Settings.load(environment, here);
        Console console = context.console().hiding(settings.keys());
        Suite suite = suiteOptions.load(environment);
        List<Attempt> attempts = share(suite);
        reportOptions.check(List.of(resultsFile));
        if (transcripts != null && !transcripts.toFile().mkdirs() && !Files.isDirectory(transcripts)) {
            throw Stop.usage("Cannot make the folder " + transcripts + ". Give --transcripts another one.");
        }
        Endpoint endpoint = agentOptions.command != null && !Target.isConfigured(settings)
                ? null
                : new Endpoint(Target.from(settings, warning -> console.notice("warning", warning)), environment);
        EvaluatedAgent agent = agentOptions.evaluatedAgent(environment);

        TrialRunner runner = new TrialRunner(
                suiteOptions.conditions(suite, settings.keys(), context),
                agent,
                endpoint,
                agentOptions.variables(settings, environment),
                Price.from(settings),
                timeLimit);

        var exam = new Results.Exam(
                settings.keys().hide(requireNonNullElse(agentOptions.name, agent.name())),
                endpoint == null ? "" : endpoint.model(),
                suite.fingerprint(),
                suite.tasks().stream().map(EvalTask::name).toList(),
                trials,
                timeLimit.toMillis());
        try (ResultsFile file = ResultsFile.open(resultsFile, exam)) {
            Set<String> done = file.results().trials().stream()
                    .filter(Trial::isGraded)
                    .map(Trial::id)
                    .collect(Collectors.toSet());
            List<Attempt> left = attempts.stream()
                    .filter(attempt -> !done.contains(Trial.id(attempt.task().name(), attempt.number())))
                    .toList();
            if (!done.isEmpty()) {
                console.notice(
                        "resume",
                        resultsFile + " already has " + Text.count(done.size(), "trial")
                                + ". For a fresh start, delete it.");
            }
            ProgressBar progress = new ProgressBar(console, left.size());
            Parallel.map(left, suiteOptions.jobs, attempt -> {
                Trial trial = runner.run(attempt.task(), attempt.number(), Optional.ofNullable(transcripts));
                file.add(trial);
                progress.advance(trial.id() + ": " + trial.outcome().label());
                return trial;
            });
            console.remark("Each trial, with why it failed, is in " + resultsFile + ".\n");
            return reportOptions.report(file.results(), console)
                            && file.results().ungraded() == 0
                    ? 0
                    : 1;
        }
    }

    /** Every task's first trial comes before any second one, so a run that is cut short still covers the suite. */
    private List<Attempt> share(Suite suite) throws Stop {
        Matcher part = Pattern.compile("([1-9]\\d{0,3})/([1-9]\\d{0,3})").matcher(shard);
        if (trials > MAX_TRIALS
                || !part.matches()
                || Integer.parseInt(part.group(1)) > Integer.parseInt(part.group(2))) {
            throw Stop.usage(
                    trials > MAX_TRIALS
                            ? "--trials can be 1000 at most."
                            : "--shard takes i/n with i from 1 to n, such as 2/4.");
        }
        int tasks = suite.tasks().size();
        return IntStream.iterate(
                        Integer.parseInt(part.group(1)) - 1,
                        i -> i < tasks * trials,
                        i -> i + Integer.parseInt(part.group(2)))
                .mapToObj(i -> new Attempt(suite.tasks().get(i % tasks), i / tasks + 1))
                .toList();
    }
}
