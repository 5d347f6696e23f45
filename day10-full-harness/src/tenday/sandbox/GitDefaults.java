package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.LocalShell;

/** The few of the user's git settings that a commit needs. The rest of ~/.gitconfig may hold tokens, and stays hidden. */
final class GitDefaults {
    private static final String COPY = """
            git config --file "$to/config" include.path /etc/gitconfig
            for key in user.name user.email init.defaultBranch core.autocrlf; do
              value=$(git config --global --includes $key) && git config --file "$to/config" $key "$value"
            done
            ignore=$(git config --global --includes --path core.excludesFile) || ignore=${XDG_CONFIG_HOME:-~/.config}/git/ignore
            [[ $ignore == /* && -f $ignore ]] && cp "$ignore" "$to/ignore" && git config --file "$to/config" core.excludesFile "$to/ignore"
            """;

    private final Path folder;
    private final Processes processes;
    private boolean copied;

    GitDefaults(Path privateFolder, Processes processes) throws IOException {
        this.folder = Files.createDirectory(privateFolder.resolve("git"));
        this.processes = processes;
    }

    /** As the system's settings they are the weakest, so a repository's own identity still wins. */
    Provisions provisions() {
        return new Provisions(
                Optional.empty(),
                List.of(folder),
                List.of(),
                Map.of("GIT_CONFIG_SYSTEM", FileNames.spell(folder.resolve("config"))));
    }

    /** Waits for the first command, so that a run starts no later for it. */
    synchronized void copy() throws IOException, Stop {
        try {
            if (!copied) {
                String script = "to=" + Quoting.quote(FileNames.spell(folder)) + "\n" + COPY;
                Command.run(new LocalShell(processes), script, Duration.ofSeconds(5), new HeadAndTail());
                copied = true;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
