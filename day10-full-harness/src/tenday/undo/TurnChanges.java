package tenday.undo;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tenday.files.Workspace;
import tenday.process.FileNames;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.Shell;

/**
 * What one turn did to files.
 *
 * @param started when it made its first change, in seconds since 1970
 */
record TurnChanges(long started, Map<Path, Change> byFile) {
    long bytes() {
        return byFile.values().stream().mapToLong(Change::bytes).sum();
    }

    /** Adds a line for each file to the report. Returns what would bring the reverted files back. */
    TurnChanges revert(Workspace workspace, List<String> report) {
        Map<Path, Change> back = new LinkedHashMap<>();
        List<Change> changes = new ArrayList<>(byFile.values());
        Collections.reverse(changes); // The file that a folder was made for goes last, and takes the folder along.
        for (Change change : changes) {
            String name = workspace.name(change.file());
            try {
                change.revert();
                back.put(change.file(), change.reversed());
                report.add(0, (change.before() == null ? "Removed " : "Restored ") + name + ".");
            } catch (IOException e) {
                report.add(0, "Left " + name + " alone: " + e.getMessage() + ".");
            }
        }
        return new TurnChanges(started, back);
    }

    /**
     * The files whose change is in git's history: the last commit has them as they are now, or has touched them since.
     * The repository may be a stranger's, so these are commands that run nothing of its choosing.
     */
    List<Path> committed(Shell shell) throws IOException, Stop, InterruptedException {
        List<Path> files = byFile.values().stream()
                .filter(change -> !Objects.equals(change.before(), change.after()))
                .map(Change::file)
                .toList();
        String script =
                """
                export GIT_ALLOW_PROTOCOL=none GIT_LITERAL_PATHSPECS=1; n=0
                for file in %s; do (
                  cd "${file%%/*}" && name=./${file##*/} && blob=$(git rev-parse -q --verify "HEAD:$name") || exit
                  [ "$blob" = "$(git hash-object --stdin <"$name")" ] || [ "$blob" = "$(tr -d '\\r' <"$name" | git hash-object --stdin)" ] ||
                    [ "$(git rev-list -1 --timestamp HEAD -- "$name" | cut -d' ' -f1)" -gt %s ] && echo $n
                ) 2>/dev/null; n=$((n + 1)); done""".formatted(Quoting.quote(files.stream().map(FileNames::spell).toList()), started);
        Set<String> found = Command.run(shell, script, Duration.ofSeconds(30), new HeadAndTail())
                .output()
                .lines()
                .collect(Collectors.toSet());
        return IntStream.range(0, files.size())
                .filter(i -> found.contains("" + i))
                .mapToObj(files::get)
                .toList();
    }
}
