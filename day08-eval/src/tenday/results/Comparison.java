package tenday.results;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import tenday.run.Stop;
import tenday.text.Text;

/** Results beside a baseline, on the tasks that both have graded. */
public record Comparison(String text, boolean regressed) {

    /** The tolerance is in percentage points. */
    public static Comparison of(Results baseline, Results now, double tolerance) throws Stop {
        Map<String, List<Trial>> before = baseline.graded();
        Map<String, List<Trial>> after = now.graded();
        before.keySet().retainAll(after.keySet());
        after.keySet().retainAll(before.keySet());
        if (before.isEmpty()) {
            throw Stop.usage(
                    "The baseline has no graded task in common with these results, so there is nothing to compare.");
        }
        StringJoiner text = new StringJoiner("\n");
        before.forEach((task, old) -> {
            double change = Score.rate(requireNonNull(after.get(task))) - Score.rate(old);
            if (change != 0) {
                text.add("%s %s: %s, was %s"
                        .formatted(
                                change < 0 ? "worse " : "better",
                                task,
                                Score.percent(Score.rate(old) + change),
                                Score.percent(Score.rate(old))));
            }
        });
        double was = Score.of(before.values()).passRate();
        double is = Score.of(after.values()).passRate();
        boolean regressed = 100 * (was - is) > tolerance + 1e-9;
        text.add("%s: %s against the baseline's %s, on %s in common."
                .formatted(
                        regressed ? "Regression" : "No regression",
                        Score.percent(is),
                        Score.percent(was),
                        Text.count(before.size(), "task")));
        if (!baseline.exam().suite().equals(now.exam().suite())) {
            text.add("The suite has changed since the baseline, which may account for some of the difference.");
        }
        return new Comparison(text.toString(), regressed);
    }
}
