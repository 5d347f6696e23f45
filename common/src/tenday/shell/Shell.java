package tenday.shell;

import java.io.IOException;
import tenday.run.Stop;

/** Starts a command. Where it runs, and what it can reach, is up to the implementation. */
public interface Shell {
    /** The caller must close the job. */
    Job start(String command) throws IOException, Stop;
}
