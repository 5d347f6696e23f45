package tenday.results;

import java.util.List;
import java.util.Map;

/** On how many tasks one agent did better and worse than another. Tasks on which they tie say nothing. */
record Paired(int better, int worse) {

    static Paired of(Results baseline, Results other) {
        Map<String, List<Trial>> before = baseline.graded();
        int better = 0;
        int worse = 0;
        for (var task : other.graded().entrySet()) {
            double change =
                    Score.rate(task.getValue()) - Score.rate(before.getOrDefault(task.getKey(), task.getValue()));
            better += change > 0 ? 1 : 0;
            worse += change < 0 ? 1 : 0;
        }
        return new Paired(better, worse);
    }

    /** The two-sided sign test: how often a fair coin, tossed once for each such task, splits at least this unevenly. */
    double p() {
        int tosses = better + worse;
        double logChance =
                -tosses * Math.log(2); // Of no heads. Without logarithms it would underflow in a large suite.
        double tail = 0;
        for (int heads = 0; heads <= Math.min(better, worse); heads++) {
            tail += Math.exp(logChance);
            logChance += Math.log((double) (tosses - heads) / (heads + 1));
        }
        return Math.min(1, 2 * tail);
    }
}
