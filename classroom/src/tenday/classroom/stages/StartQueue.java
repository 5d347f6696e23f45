package tenday.classroom.stages;

import java.time.Duration;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Lets one agent per core start at a time. A start is most of a run's work, and more at once only slow each other down.
 * Earlier stages go first, since their verdicts are shown first.
 */
final class StartQueue {
    private final Queue<Integer> waiting = new PriorityQueue<>();
    private final Duration longestStart;
    private int places;

    StartQueue(int places, Duration longestStart) {
        this.places = places;
        this.longestStart = longestStart;
    }

    /** Waits for a place. Running the result gives it back, and so does the clock, since an agent may hang. */
    synchronized Runnable enter(Integer rank) throws InterruptedException {
        waiting.add(rank);
        try {
            while (places == 0 || waiting.element() < rank) {
                wait();
            }
            places--;
        } finally {
            waiting.remove(rank);
            notifyAll();
        }
        var left = new CompletableFuture<Boolean>();
        var unused = left.completeOnTimeout(true, longestStart.toMillis(), TimeUnit.MILLISECONDS)
                .thenRun(this::leave);
        return () -> left.complete(true);
    }

    private synchronized void leave() {
        places++;
        notifyAll();
    }
}
