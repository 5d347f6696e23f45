package tenday.steering;

import java.io.IOException;
import tenday.run.Stop;

/** Lets another thread stop a turn, and only a turn: its lock keeps a late Esc from hitting whatever comes next. */
public final class CancellableTurn {
    public interface Work {
        void run() throws Stop, IOException, InterruptedException;
    }

    private final Thread worker = Thread.currentThread();
    private boolean running;
    private boolean cancelled;
    private boolean quitting;

    /** Returns false if the user stopped it. An interruption from elsewhere, such as a kill, is passed on. */
    public boolean run(Work work) throws Stop, IOException, InterruptedException {
        synchronized (this) {
            running = true;
            cancelled = false;
        }
        try {
            work.run();
            return true;
        } catch (InterruptedException e) {
            if (!release()) {
                throw e;
            }
            return false;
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
