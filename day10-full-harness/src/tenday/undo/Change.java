package tenday.undo;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tenday.permissions.Diff;
import tenday.text.Text;

/**
 * What a turn did to one path.
 *
 * @param obstacle why it cannot be undone, or empty
 */
record Change(Path file, FileState before, FileState after, String obstacle) {
    static Change unknown(Path file, String why) {
        return new Change(file, FileState.UNKNOWN, FileState.UNKNOWN, why);
    }

    /** Both changes as one. If someone else wrote in between, going back past that would lose their work. */
    Change then(Change next) {
        String between = after.isLike(next.before) || !next.obstacle.isEmpty()
                ? next.obstacle
                : "something else changed it between two of the agent's edits";
        return new Change(file, before, next.after, obstacle.isEmpty() ? between : obstacle);
    }

    long bytes() {
        return (long) before.content().length() + after.content().length();
    }

    boolean isNothing() {
        return obstacle.isEmpty() && before.isLike(after);
    }

    /** Folders come and go with their files, so they are not worth naming. */
    boolean isOfAFile() {
        return Stream.of(before.kind(), after.kind())
                .anyMatch(kind -> kind != FileState.Kind.FOLDER && kind != FileState.Kind.ABSENT);
    }

    Change reversed() {
        return new Change(file, after, before, obstacle);
    }

    /** The name, and at most so many lines of a unified diff. */
    String show(String name, int most) {
        List<String> lines = diff();
        return Stream.concat(Stream.of(name), lines.stream().limit(most).map(line -> Text.shorten(line, 400)))
                        .collect(joining("\n"))
                + (lines.size() > most ? "\n… " + Text.count(lines.size() - most, "more line") : "");
    }

    private List<String> diff() {
        if (before.kind() == FileState.Kind.UNKNOWN
                || before.content().contains("\0")
                || after.content().contains("\0")) {
            return List.of("(not shown)");
        }
        return Diff.between(before.text().replace("\r\n", "\n"), after.text().replace("\r\n", "\n"), 2)
                .orElse(List.of("(too many changes to show)"));
    }
}
