package tenday.isolation;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.Set;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Job;
import tenday.shell.Shell;

/** One way to put a command inside a boundary. It only words the command; the local shell starts and ends it. */
public interface Backend {
    /** The one that this system has, whether or not it works. */
    static Backend usual(Processes processes) throws IOException, Stop, InterruptedException {
        return System.getProperty("os.name").startsWith("Mac") ? new Seatbelt() : Bubblewrap.find(processes);
    }

    String name();

    /** What to tell a user on whose machine it does not work. */
    String remedy();

    /** Whether it is worth trying on the system with this {@code os.name}. */
    boolean existsOn(String system);

    /** The private folder is the backend's to use, and lasts as long as the sandbox. */
    Job start(String command, Boundary boundary, Shell local, Path privateFolder) throws IOException, Stop;

    /** A command that makes a loopback for others to share, prints the id of its process, and waits. */
    default Optional<String> loopbackHolder() {
        return Optional.empty();
    }

    /** Ends a command line that starts a bash. The command travels as input, where no length or locale can harm it. */
    static String bash(String limits, String command) {
        String script = limits + "; IFS= read -r -d '' script; eval \"${script%?}\" </dev/null";
        return " bash -c " + Quoting.quote(script) + " bash <<<" + Quoting.quote(command);
    }

    /** An empty file that nobody may open, to put in a secret's place. */
    static String blank(Path privateFolder) throws IOException {
        Path blank = privateFolder.resolve("blank");
        try {
            Files.createFile(blank, PosixFilePermissions.asFileAttribute(Set.of()));
        } catch (FileAlreadyExistsException madeEarlier) {
            // One serves for all.
        }
        return FileNames.spell(blank);
    }
}
