package tenday.shell;

import java.io.IOException;
import tenday.process.Processes;
import tenday.run.Stop;

/** Runs commands on this machine, as the user. */
public record LocalShell(Processes processes) implements Shell {
    @Override
    public Job start(String command) throws IOException, Stop {
        return new Job(supervisor(), command);
    }

    ProcessBuilder supervisor() throws Stop {
        ProcessBuilder builder = processes.bash(Job.SUPERVISOR);
        // A session of its own has no terminal, so a password prompt fails at once instead of waiting.
        processes.find("setsid").ifPresent(setsid -> builder.command().add(0, setsid.toString()));
        return builder;
    }
}
