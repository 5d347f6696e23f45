package tenday.steering;

import java.io.IOException;
import tenday.run.Stop;

/** Lets another thread stop a turn, and only a turn: its lock keeps a late Esc from hitting whatever comes next. */
public final class Brake {
    public interface Work {
        void run() throws Stop, IOException, InterruptedException;
    }

    private final Thread worker = Thread.currentThread();
    private boolean running;
    private boolean pulled;
    private boolean quitting;

    /** Returns false if the user stopped it. An interruption from elsewhere, such as a kill, is passed on. */
    public boolean run(Work work) throws Stop, IOException, InterruptedException {
        synchronized (this) {
            running = true;
            pulled = false;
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
        if (pulled && !quitting) {
            Thread.interrupted();
        }
        return pulled && !quitting;
    }

    /** Returns whether there was anything to stop. */
    public synchronized boolean pull() {
        if (running && !pulled) {
            pulled = true;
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
