package tenday.classroom.stages;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets one agent per core start at a time. A start is most of a run's work, and more at once only slow each other down. */
final class StartQueue {
    private final Semaphore places = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    /** Waits for a place. Running the result gives it back, and so does a second's wait, since an agent may hang. */
    Runnable enter() throws InterruptedException {
        places.acquire();
        var left = new CompletableFuture<Boolean>();
        var unused = left.completeOnTimeout(true, 1, TimeUnit.SECONDS).thenRun(places::release);
        return () -> left.complete(true);
    }
}
