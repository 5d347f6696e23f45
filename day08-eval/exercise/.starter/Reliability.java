import java.util.List;

/**
 * What n trials of a task, c of them passed, say about k tries. Think of drawing k of the n trials without putting
 * any back. Numbers that make no sense, such as a k above n, are an IllegalArgumentException.
 */
public class Reliability {
    /** The chance that at least one of k tries passes: what a leaderboard shows. */
    public static double anyPasses(int n, int c, int k) {
        return (double) c / n; // TODO
    }

    /** The chance that all k pass: what someone who relies on the agent sees. */
    public static double allPass(int n, int c, int k) {
        return (double) c / n; // TODO
    }

    /** The same for a suite: the mean over its tasks, each of which is a list of passed or not. */
    public static double allPass(List<List<Boolean>> tasks, int k) {
        return 0; // TODO
    }
}
