import java.util.Collections;
import java.util.List;

/**
 * What n trials of a task, c of them passed, say about k tries. Think of drawing k of the n trials without putting
 * any back. Numbers that make no sense, such as a k above n, are an IllegalArgumentException.
 */
public class Reliability {
    /** The chance that at least one of k tries passes: what a leaderboard shows. */
    public static double anyPasses(int n, int c, int k) {
        return 1 - allPass(n, n - c, k);
    }

    /** The chance that all k pass: what someone who relies on the agent sees. */
    public static double allPass(int n, int c, int k) {
        if (k < 1 || k > n || c < 0 || c > n) {
            throw new IllegalArgumentException("k must be from 1 to n, and c from 0 to n.");
        }
        double chance = 1;
        for (int drawn = 0; drawn < k; drawn++) {
            chance *= (double) Math.max(0, c - drawn) / (n - drawn);
        }
        return chance;
    }

    /** The same for a suite: the mean over its tasks, each of which is a list of passed or not. */
    public static double allPass(List<List<Boolean>> tasks, int k) {
        return tasks.stream()
                .mapToDouble(trials -> allPass(trials.size(), Collections.frequency(trials, true), k))
                .average()
                .orElseThrow(() -> new IllegalArgumentException("There are no tasks."));
    }
}
