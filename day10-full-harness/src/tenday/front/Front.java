package tenday.front;

import java.io.IOException;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.permissions.Asker;
import tenday.run.Stop;

/** The user's side of the agent. */
public interface Front extends AutoCloseable {
    /** Shows the run, unless the command line's own progress does. */
    Listener view();

    Asker asker();

    /** The same loop, listening to the user as it goes. */
    Loop steer(Loop loop);

    /** Runs turns until the user is done. Returns the answer to print, if there is one. */
    String drive(Controls controls) throws Stop, IOException, InterruptedException;

    @Override
    void close() throws IOException;
}
