package tenday.undo;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.files.Workspace;
import tenday.loop.Arguments;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Tool;
import tenday.loop.ToolSpec;
import tenday.text.Text;

/** Remembers each file as it was before a file tool touched it, turn by turn. */
public final class Undo {
    private static final int TURNS_KEPT = 20;
    private static final long BYTES_KEPT = 24 * 1024 * 1024;
    private static final int DIFF_LINES_SHOWN = 30;
    private static final String NOT_COVERED = "Changes made by shell commands, hooks and MCP tools are not covered.";

    private final Workspace workspace;
    private final Deque<Map<Path, Change>> turns = new ArrayDeque<>();
    private boolean turnIsNew = true;

    public Undo(Workspace workspace) {
        this.workspace = workspace;
    }

    public synchronized void newTurn() {
        turnIsNew = true;
    }

    /** The same tool, watched. It must take the file's name as "path". */
    public Tool around(Tool tool, Listener listener) {
        return new Tool() {
            @Override
            public ToolSpec spec() {
                return tool.spec();
            }

            @Override
            public String run(Arguments arguments) throws Exception {
                Path file = workspace.resolve(arguments.text("path"));
                Path top = Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                        .filter(Files::exists)
                        .findFirst()
                        .orElse(file);
                Snapshot before = Snapshot.of(file);
                boolean succeeded = false;
                try {
                    String result = tool.run(arguments);
                    succeeded = true;
                    return result;
                } finally { // A cancelled call may still have written.
                    Snapshot after = Snapshot.of(file);
                    if (succeeded || !after.equals(before)) {
                        remember(
                                new Change(
                                        file,
                                        before.content(),
                                        after.content(),
                                        top,
                                        before.obstacle().isEmpty() ? after.obstacle() : before.obstacle()),
                                listener);
                    }
                }
            }
        };
    }

    private record Snapshot(@Nullable String content, String obstacle) {
        static Snapshot of(Path file) {
            try {
                return new Snapshot(Change.content(file), "");
            } catch (IOException e) {
                return new Snapshot(null, String.valueOf(e.getMessage()));
            }
        }
    }

    private synchronized void remember(Change change, Listener listener) {
        if (turnIsNew || turns.isEmpty()) {
            turns.addLast(new LinkedHashMap<>());
            turnIsNew = false;
        }
        if (turns.size() > TURNS_KEPT) {
            turns.removeFirst();
        }
        turns.getLast().merge(change.file(), change, Change::then);
        while (bytesKept() > BYTES_KEPT && turns.size() > 1) {
            turns.removeFirst();
        }
        if (bytesKept() > BYTES_KEPT) {
            turns.getLast()
                    .put(change.file(), change.forgotten("this turn changed more than the 24 MB that undo keeps"));
        }
        listener.on(new Event.Notice("diff", show(change, DIFF_LINES_SHOWN)));
    }

    private long bytesKept() {
        return turns.stream()
                .flatMap(turn -> turn.values().stream())
                .mapToLong(Change::bytes)
                .sum();
    }

    /** Takes back the last turn that changed a file, and says how that went. Empty if there is none. */
    public synchronized Optional<String> lastTurn() {
        Map<Path, Change> turn = turns.pollLast();
        if (turn == null) {
            return Optional.empty();
        }
        List<String> report = new ArrayList<>();
        List<Change> changes = new ArrayList<>(turn.values());
        Collections.reverse(changes); // The file that a folder was made for goes last, and takes the folder along.
        for (Change change : changes) {
            String name = workspace.name(change.file());
            try {
                change.revert();
                report.add(0, (change.before() == null ? "Removed " : "Restored ") + name + ".");
            } catch (IOException e) {
                report.add(0, "Left " + name + " alone: " + e.getMessage() + ".");
            }
        }
        return Optional.of(String.join("\n", report) + "\n" + NOT_COVERED);
    }

    /** All that the file tools changed in the turns that are remembered. */
    public synchronized String diff() {
        Map<Path, Change> all = new LinkedHashMap<>();
        turns.forEach(turn -> turn.forEach((file, change) -> all.merge(file, change, Change::then)));
        return all.values().stream()
                        .map(change -> show(change, Integer.MAX_VALUE) + "\n")
                        .collect(joining())
                + (all.isEmpty() ? "The file tools have changed nothing. " : "")
                + NOT_COVERED;
    }

    private String show(Change change, int most) {
        List<String> lines =
                change.before() == null && !change.obstacle().isEmpty() ? List.of("(not shown)") : change.diff();
        return Stream.concat(
                                Stream.of(workspace.name(change.file())),
                                lines.stream().limit(most).map(line -> Text.shorten(line, 400)))
                        .collect(joining("\n"))
                + (lines.size() > most ? "\n… " + Text.count(lines.size() - most, "more line") : "");
    }
}
