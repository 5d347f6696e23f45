package tenday.exam;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tenday.run.Stop;
import tenday.setup.Processes;
import tenday.shell.LocalShell;
import tenday.shell.Shell;

/** Where trials run. An agent under examination runs with nobody watching, and its check runs the code that it wrote. */
public interface Enclosure {
    /** No confinement at all. */
    Enclosure NONE = (processes, needs) -> new LocalShell(processes);

    /**
     * What one process is given.
     *
     * @param folder where it runs, and the only place that it needs to change
     * @param hidden what it must not see, even if that lies inside something readable
     */
    record Needs(Path folder, List<Path> readable, List<Path> hidden, boolean network) {}

    Shell shell(Processes processes, Needs needs) throws Stop, IOException;

    /** Says how trials will be confined, or throws if they cannot be run. */
    default String prepare(Processes processes) throws Stop, IOException, InterruptedException {
        return "Trials run unguarded, as you: an agent can change anything that you can, and could go looking for its check.";
    }
}
