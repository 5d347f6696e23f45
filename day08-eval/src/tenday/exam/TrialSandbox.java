package tenday.exam;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tenday.isolation.Backend;
import tenday.isolation.Boundary;
import tenday.isolation.SelfTest;
import tenday.process.Processes;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.shell.LocalShell;
import tenday.shell.Shell;

/** Where trials run. An agent under examination runs with nobody watching, and its check runs the code that it wrote. */
public record TrialSandbox(Optional<Backend> backend, String description) {
    public static final TrialSandbox OFF = new TrialSandbox(
            Optional.empty(),
            "Trials run unguarded, as you: an agent can change anything that you can, and could go looking for its check.");

    /** The system's sandbox. If that does not work, only the user can choose to do without. */
    public static TrialSandbox find(Processes processes) throws Stop, IOException, InterruptedException {
        Backend usual = Backend.usual(processes);
        Optional<String> fault = SelfTest.verdict(usual, processes, false);
        if (fault.isPresent()) {
            throw Stop.usage(
                    fault.get() + "\nTrials need a sandbox. If this machine is itself disposable, add --sandbox off.");
        }
        return new TrialSandbox(
                Optional.of(usual),
                "Trials run in the " + usual.name()
                        + " sandbox. The agent has the network, to reach its model; its check does not.");
    }

    /** Its commands can change only their workspace. What is hidden stays so inside something readable. */
    Shell shell(Processes processes, List<Path> readable, Path hidden, boolean network) {
        Shell local = new LocalShell(processes);
        if (backend.isEmpty()) {
            return local;
        }
        Boundary boundary =
                Boundary.around(processes.workspace(), processes, Boundary.real(readable), List.of(hidden), network);
        return command -> {
            TempFolder privateFolder = TempFolder.create();
            return backend.get()
                    .start(command, boundary, local, privateFolder.path())
                    .thenOnClose(privateFolder::close);
        };
    }
}
