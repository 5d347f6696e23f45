package tenday.sandbox;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tenday.exam.Enclosure;
import tenday.run.Stop;
import tenday.setup.Processes;
import tenday.setup.ScratchFolder;
import tenday.shell.Shell;

/** Puts a whole agent under examination into the sandbox: any day, or anyone else's. Its suite is hidden from it. */
public final class SandboxedTrials implements Enclosure {
    private @Nullable Backend backend;

    @Override
    public String prepare(Processes processes) throws Stop, IOException, InterruptedException {
        Backend usual = SandboxChoice.AUTO.backend(processes);
        Optional<String> fault = SelfTest.verdict(usual, processes, false);
        if (fault.isPresent()) {
            return fault.get() + "\n" + Enclosure.NONE.prepare(processes);
        }
        backend = usual;
        return "Trials run in the " + usual.name()
                + " sandbox. The agent has the network, to reach its model; its check does not.";
    }

    @Override
    public Shell shell(Processes processes, Needs needs) throws Stop, IOException {
        Backend chosen = backend;
        if (chosen == null) {
            return Enclosure.NONE.shell(processes, needs);
        }
        return command -> {
            ScratchFolder privateFolder = ScratchFolder.create();
            return new SandboxedShell(chosen, processes, needs, List.of(), privateFolder.path())
                    .start(command)
                    .thenOnClose(privateFolder::close);
        };
    }
}
