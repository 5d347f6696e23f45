package tenday.process;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into an interruption of the thread that made this, and holds the exit until it has tidied up. */
public final class CtrlC implements AutoCloseable {
    private final Thread agent = Thread.currentThread();
    private final CountDownLatch finished = new CountDownLatch(1);

    public CtrlC() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            cancel();
            QuickExit.endHttpThreads();
        }));
    }

    private void cancel() {
        if (finished.getCount() == 0) {
            return;
        }
        agent.interrupt();
        try {
            if (!finished.await(1, TimeUnit.SECONDS)) {
                // Reading from a process ignores interruption, but ends when the process does.
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
                finished.await(2, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        finished.countDown();
    }
}
