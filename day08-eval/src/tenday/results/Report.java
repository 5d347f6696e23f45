package tenday.results;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tenday.loop.Usage;
import tenday.text.JUnitXml;
import tenday.text.Text;

/** Results for people, as a table, and for programs, as JSON. */
public record Report(Results results) {
    static final String UNKNOWN = "–";

    public String table() {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("task", "passed", "steps", "tokens", "cost", "seconds", "ended")));
        results.graded().forEach((task, trials) -> rows.add(row(task, trials)));
        List<Trial> all = results.trials().stream().filter(Trial::isGraded).toList();
        rows.add(row("mean of a trial", all));

        Score score = Score.of(results.graded().values());
        StringJoiner text = new StringJoiner("\n");
        text.add(results.exam().agent()
                + (results.exam().model().isEmpty()
                        ? ""
                        : " with " + results.exam().model()) + "\n");
        text.add(
                all.isEmpty()
                        ? "No trial was graded."
                        : Table.of(rows)
                                + "\nPass rate %s (95%% interval %s to %s). Passed in every trial: %s of %s."
                                        .formatted(
                                                Score.percent(score.passRate()),
                                                Score.percent(score.low()),
                                                Score.percent(score.high()),
                                                Score.percent(score.allPass()),
                                                Text.count(results.graded().size(), "task")));
        leftOut(Trial.Outcome.PROVIDER_FAILED, "the provider failed").ifPresent(text::add);
        leftOut(Trial.Outcome.NOT_MEASURED, "nothing could be measured").ifPresent(text::add);
        if (results.notRun() > 0) {
            text.add("Not in these results: " + Text.count(results.notRun(), "trial") + ".");
        }
        return text.toString();
    }

    private Optional<String> leftOut(Trial.Outcome outcome, String why) {
        List<Trial> trials = results.withOutcome(outcome);
        return trials.stream()
                .findFirst()
                .map(first -> "Left out, because " + why + ": " + Text.count(trials.size(), "trial")
                        + ". Run again to repeat them.\n" + first.detail());
    }

    private static List<String> row(String name, List<Trial> trials) {
        Map<String, Long> endings =
                trials.stream().collect(Collectors.groupingBy(Trial::stop, TreeMap::new, Collectors.counting()));
        return List.of(
                name,
                Score.passes(trials) + "/" + trials.size(),
                mean(trials, Trial::steps, "%.1f"),
                mean(trials, Report::tokens, "%,.0f"),
                mean(trials, Trial::cost, "$%.4f"),
                mean(trials, Trial::seconds, "%.1f"),
                endings.entrySet().stream()
                        .map(ending -> (endings.size() == 1 ? "" : ending.getValue() + " ") + ending.getKey())
                        .collect(joining(", ")));
    }

    static @Nullable Long tokens(Trial trial) {
        return trial.usage().equals(Usage.NONE)
                ? null
                : Long.valueOf(trial.usage().input() + trial.usage().output());
    }

    interface Measure {
        @Nullable
        Number of(Trial trial);
    }

    static String mean(List<Trial> trials, Measure measure, String format) {
        OptionalDouble mean = trials.stream()
                .map(measure::of)
                .filter(Objects::nonNull)
                .mapToDouble(Number::doubleValue)
                .average();
        return mean.isPresent() ? String.format(Locale.ROOT, format, mean.getAsDouble()) : UNKNOWN;
    }

    public String json() {
        Score score = Score.of(results.graded().values());
        ObjectNode json =
                results.exam().toJson().put("format", "tenday-eval-report").put("pass_rate", score.passRate());
        json.putArray("interval").add(score.low()).add(score.high());
        json.put("all_trials_pass_rate", score.allPass())
                .put("provider_failures", results.providerFailures())
                .put(
                        "not_measured",
                        results.withOutcome(Trial.Outcome.NOT_MEASURED).size())
                .put("not_run", results.notRun());
        json.putArray("results")
                .addAll(results.trials().stream().map(Trial::toJson).toList());
        return json.toPrettyString() + "\n";
    }

    /** A wrong answer is a failure, and a trial that was not graded is an error. */
    public String junitXml() {
        List<JUnitXml.Case> cases = results.trials().stream()
                .map(trial -> new JUnitXml.Case(
                        trial.task(),
                        trial.id(),
                        OptionalDouble.of(trial.seconds()),
                        trial.outcome() == Trial.Outcome.PASSED
                                ? JUnitXml.Result.PASSED
                                : trial.isGraded() ? JUnitXml.Result.FAILURE : JUnitXml.Result.ERROR,
                        trial.stop(),
                        trial.detail()))
                .toList();
        return JUnitXml.of(new JUnitXml.Suite(results.exam().agent(), cases));
    }
}
