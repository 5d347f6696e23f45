package tenday.agent;

import org.jspecify.annotations.Nullable;

/** Lets one thread at a time use an agent, and nobody once it is closed. */
final class TurnLock {
    interface Held extends AutoCloseable {
        @Override
        void close();
    }

    private @Nullable Thread holder;
    private boolean closed;

    synchronized Held hold() {
        if (closed || holder != null) {
            throw new IllegalStateException(
                    closed
                            ? "The agent is closed. Build another."
                            : "The agent is in a turn. Wait for its end, or build a second agent.");
        }
        holder = Thread.currentThread();
        return this::release;
    }

    private synchronized void release() {
        holder = null;
        notifyAll();
    }

    /** Cancels another thread's turn, and waits for its end. Returns false if it was closed already. */
    synchronized boolean close() {
        if (closed) {
            return false;
        }
        closed = true;
        if (holder != null && !holder.equals(Thread.currentThread())) {
            holder.interrupt();
            try {
                while (holder != null) {
                    wait();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        return true;
    }
}
