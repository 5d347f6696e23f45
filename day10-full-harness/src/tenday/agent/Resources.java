package tenday.agent;

import java.util.ArrayDeque;
import java.util.Deque;
import tenday.loop.Event;
import tenday.loop.Listener;

/** What an agent must close, in the reverse of the order in which it was opened. */
public final class Resources {
    private final Deque<AutoCloseable> open = new ArrayDeque<>();

    <T extends AutoCloseable> T own(T resource) {
        open.push(resource);
        return resource;
    }

    /** One that fails does not keep the others open. */
    void close(Listener listener) {
        while (!open.isEmpty()) {
            try {
                open.pop().close();
            } catch (Exception e) {
                listener.on(new Event.Notice("warning", "Something could not be closed: " + e.getMessage()));
            }
        }
    }
}
