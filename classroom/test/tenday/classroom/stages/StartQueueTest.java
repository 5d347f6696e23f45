package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class StartQueueTest {
    private final StartQueue queue = new StartQueue(1, Duration.ofHours(1));
    private final List<Integer> started = new CopyOnWriteArrayList<>();

    private Thread waitingWith(int rank) throws InterruptedException {
        Thread thread = new Thread(() -> {
            try {
                Runnable leave = queue.enter(rank);
                started.add(rank);
                leave.run();
            } catch (InterruptedException cancelled) {
                // It never starts.
            }
        });
        thread.start();
        while (thread.getState() != Thread.State.WAITING) {
            Thread.sleep(1);
        }
        return thread;
    }

    @Test
    void earlierStagesGoFirstAndACancelledOneHoldsNobodyUp() throws Exception {
        Runnable leave = queue.enter(9);
        List<Thread> threads = new ArrayList<>();
        for (int rank : List.of(0, 5, 2, 7, 2)) {
            threads.add(waitingWith(rank));
        }
        threads.get(0).interrupt();
        threads.get(0).join();

        leave.run();

        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(started).containsExactly(2, 2, 5, 7);
    }
}
