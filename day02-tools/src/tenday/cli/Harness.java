package tenday.cli;

import java.io.IOException;
import tenday.loop.Listener;
import tenday.run.Stop;
import tenday.setup.Session;

/** Everything around the loop, wired together. Its fields may be picocli options and mixins. */
public interface Harness {
    /** Returns the answer. */
    String run(Session session, Listener listener) throws Stop, IOException, InterruptedException;

    /** Whether anything stands between the model and the machine. If not, a live run says so first. */
    default boolean isGuarded() {
        return false;
    }
}
