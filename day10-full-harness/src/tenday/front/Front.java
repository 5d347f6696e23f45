package tenday.front;

import java.io.IOException;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.permissions.Asker;
import tenday.repl.Repl;
import tenday.run.Stop;
import tenday.setup.Session;

/**
 * The user's side of an agent that is wired by hand.
 *
 * @deprecated Use {@link Start#run}.
 */
@Deprecated
public interface Front extends AutoCloseable {
    static Front prompt(Session session, boolean planFirst) throws Stop, IOException, InterruptedException {
        return new HandWired(session, planFirst, Repl.open(session, planFirst));
    }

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
