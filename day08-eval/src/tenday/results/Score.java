package tenday.results;

import java.util.Collection;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A pass rate, with the range that it could as well have been.
 *
 * @param allPass the share of tasks that passed in every trial: what someone who relies on the agent experiences
 */
public record Score(double passRate, double low, double high, double allPass) {
    private static final double Z = 1.96; // 95% confidence

    /** Takes each task's trials. Every task weighs the same. */
    public static Score of(Collection<List<Trial>> tasks) {
        double[] rates = tasks.stream().mapToDouble(Score::rate).toArray();
        double rate = DoubleStream.of(rates).average().orElse(0);
        double allPass =
                DoubleStream.of(rates).map(each -> each == 1 ? 1 : 0).average().orElse(0);
        if (rates.length == 0) {
            return new Score(0, 0, 1, 0);
        }

        // Ten trials of one task are not ten tasks. The more a task's trials agree, the less the extra ones count.
        double spread = DoubleStream.of(rates)
                .map(each -> (each - rate) * (each - rate))
                .average()
                .orElse(0);
        double trials = tasks.stream().mapToInt(List::size).sum();
        double n = rate == 0 || rate == 1 ? rates.length : Math.min(trials, rates.length * rate * (1 - rate) / spread);

        // Wilson's interval, which unlike the textbook one stays honest near 0% and 100%.
        double centre = (rate + Z * Z / (2 * n)) / (1 + Z * Z / n);
        double margin = Z * Math.sqrt(rate * (1 - rate) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);
        return new Score(rate, Math.max(0, centre - margin), Math.min(1, centre + margin), allPass);
    }

    static double rate(List<Trial> trials) {
        return (double) passes(trials) / trials.size();
    }

    static long passes(List<Trial> trials) {
        return trials.stream()
                .filter(trial -> trial.outcome() == Trial.Outcome.PASSED)
                .count();
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
