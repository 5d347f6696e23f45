package tenday.undo;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tenday.process.FileNames;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.Shell;

/**
 * What one turn did to files.
 *
 * @param started when it began, in seconds since 1970
 * @param byFile in which a folder comes before what is in it
 */
record TurnChanges(long started, TreeMap<Path, Change> byFile) {
    static final long MAX_BYTES = 24 * 1024 * 1024;
    static final String TOO_MUCH = "this turn changed more than the 24 MB that undo keeps";

    TurnChanges(long started) {
        this(started, new TreeMap<>());
    }

    long bytes() {
        return byFile.values().stream().mapToLong(Change::bytes).sum();
    }

    void addAll(Collection<Change> changes) {
        long room = MAX_BYTES - bytes();
        for (Change change : changes) {
            Change old = byFile.remove(change.file());
            Change both = old == null ? change : old.then(change);
            room += old == null ? 0 : old.bytes();
            if (!both.isNothing()) {
                byFile.put(change.file(), both.bytes() <= room ? both : Change.unknown(change.file(), TOO_MUCH));
                room -= both.bytes() <= room ? both.bytes() : 0;
            }
        }
    }

    /**
     * The files whose change is in git's history: the last commit has them as they are now, or has touched them since.
     * The repository may be a stranger's, so these are commands that run nothing of its choosing.
     */
    List<Path> committed(Shell shell) throws IOException, Stop, InterruptedException {
        List<Path> files = byFile.values().stream()
                .filter(change -> change.after().kind() == FileState.Kind.FILE)
                .limit(200)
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
