package tenday.steering;

import java.util.Optional;
import tenday.run.Stop;

/** Lets another thread stop a turn, and only a turn: its lock keeps a late Esc from hitting whatever comes next. */
public final class CancellableTurn {
    public interface Work<T> {
        T run() throws Stop, InterruptedException;
    }

    private final Thread worker = Thread.currentThread();
    private boolean running;
    private boolean cancelled;
    private boolean quitting;

    /** Empty if it was cancelled. An interruption from elsewhere, such as a kill, is passed on. */
    public <T> Optional<T> run(Work<T> work) throws Stop, InterruptedException {
        synchronized (this) {
            running = true;
            cancelled = false;
        }
        try {
            return Optional.of(work.run());
        } catch (InterruptedException e) {
            if (!release()) {
                throw e;
            }
            return Optional.empty();
        } finally {
            release();
        }
    }

    private synchronized boolean release() {
        running = false;
        if (cancelled && !quitting) {
            Thread.interrupted();
        }
        return cancelled && !quitting;
    }

    /** Returns whether there was anything to stop. */
    public synchronized boolean cancel() {
        if (running && !cancelled) {
            cancelled = true;
            worker.interrupt();
        }
        return running;
    }

    public synchronized void quit() {
        quitting = true;
        worker.interrupt();
    }

    public synchronized boolean isRunning() {
        return running;
    }
}
