package tenday.undo;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.files.Workspace;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.text.Keys;
import tenday.text.Text;

/** Takes back a turn whole, however it changed the files, or refuses and changes nothing. */
public final class Undo {

    private static final int FILES_NAMED = 30;

    /** How it went.
     *
     * @param refused whether some files stood in the way of the others */
    public record Report(String text, boolean changedFiles, boolean refused) {}

    private final Workspace workspace;
    private final Sandbox sandbox;
    private final Keys keys;
    private final Consumer<String> warn;

    private UndoHistory history = new UndoHistory();
    private boolean inTurn;
    private @Nullable UndoFile file;

    public Undo(Workspace workspace, Sandbox sandbox, Keys keys, Consumer<String> warn) {
        this.workspace = workspace;
        this.sandbox = sandbox;
        this.keys = keys;
        this.warn = warn;
    }

    /** A turn is about to change files. */
    synchronized void begin() {
        inTurn = true;
        save();
    }

    synchronized void finish(TurnChanges turn) {
        inTurn = false;
        if (!turn.byFile().isEmpty()) {
            history.add(turn);
        }
        save();
    }

    /**
     * Takes back the last turn that changed a file. Empty if there is none.
     *
     * @param evenInPart whether to leave alone what cannot be put back, in place of refusing
     */
    public synchronized Optional<Report> undo(boolean evenInPart) {
        return history.done().isEmpty()
                ? Optional.empty()
                : Optional.of(revert(history.done(), history.undone(), evenInPart));
    }

    /** Takes back the last undo, unless a turn has changed files since. */
    public synchronized Optional<Report> redo(boolean evenInPart) {
        return history.undone().isEmpty()
                ? Optional.empty()
                : Optional.of(revert(history.undone(), history.done(), evenInPart));
    }

    private Report revert(Deque<TurnChanges> from, Deque<TurnChanges> to, boolean evenInPart) {
        try (var ignored = sandbox.pauseJobs()) {
            Reversal reversal = new Reversal(from.getLast());
            String obstacles = some(reversal.obstacles.entrySet().stream()
                    .map(entry ->
                            (entry.getKey().equals(workspace.root()) ? "The workspace" : workspace.name(entry.getKey()))
                                    + " cannot be put back: " + entry.getValue() + "."));
            if (!obstacles.isEmpty() && !evenInPart) {
                return new Report(obstacles + "\nNothing was changed.", false, true);
            }
            TurnChanges back = new TurnChanges(from.getLast().started());
            try {
                reversal.writeDrafts();
                try {
                    back.addAll(reversal.apply().stream().map(Change::reversed).toList());
                } catch (IOException e) {
                    return new Report(
                            "Only some files were put back: " + e + "\nMend that, and try again for the rest.",
                            false,
                            false);
                }
            } finally {
                reversal.deleteDrafts();
            }
            from.removeLast();
            if (!back.byFile().isEmpty()) {
                to.addLast(back);
            }
            save();
            return new Report(
                    (describe(back) + "\n" + obstacles).strip(), !back.byFile().isEmpty(), false);
        } catch (IOException | InvalidPathException e) {
            return new Report("Nothing was changed: " + e.getMessage() + "\nMend that, and try again.", false, false);
        }
    }

    private String describe(TurnChanges made) {
        boolean hasFiles = made.byFile().values().stream().anyMatch(Change::isOfAFile);
        return made.byFile().isEmpty()
                ? "No file was changed."
                : some(made.byFile().values().stream()
                        .filter(change -> change.isOfAFile() || !hasFiles)
                        .map(change -> (change.after().kind() == FileState.Kind.ABSENT ? "Removed " : "Restored ")
                                + workspace.name(change.file()) + "."));
    }

    private static String some(Stream<String> lines) {
        List<String> all = lines.toList();
        return all.stream().limit(FILES_NAMED).collect(joining("\n"))
                + (all.size() > FILES_NAMED ? "\n… " + Text.count(all.size() - FILES_NAMED, "more file") : "");
    }

    public synchronized int turnsKept() {
        return history.done().size();
    }

    /** The names of the files that {@link #undo} would revert although their change has been committed. */
    public synchronized List<String> committed() throws IOException, Stop, InterruptedException {
        return history.done().isEmpty()
                ? List.of()
                : history.done().getLast().committed(sandbox.shell()).stream()
                        .map(workspace::name)
                        .toList();
    }

    /** All that was changed in the finished turns that are remembered. */
    public synchronized String diff() {
        Map<Path, Change> all = new TreeMap<>();
        history.done().forEach(turn -> turn.byFile().forEach((path, change) -> all.merge(path, change, Change::then)));
        String text = all.values().stream()
                .filter(Change::isOfAFile)
                .map(change -> change.show(workspace.name(change.file()), Integer.MAX_VALUE))
                .collect(joining("\n"));
        return text.isEmpty() ? "The agent has changed nothing." : text;
    }

    public synchronized void saveIn(Path path) {
        file = new UndoFile(path, workspace);
    }

    /** What was saved takes the place of all that is remembered. */
    public synchronized void load() {
        history = new UndoHistory();

        try {
            history = requireNonNull(file).read();
        } catch (IOException e) {
            warn.accept("There is nothing to undo, since "
                    + requireNonNull(file).path() + " cannot be used: " + e.getMessage());
        }
    }

    /** A turn under way is saved as one that cannot be undone. After a crash, nobody could tell its changes from the user's. */
    private void save() {
        List<TurnChanges> done = new ArrayList<>(history.done());
        if (inTurn) {
            done.add(new TurnChanges(
                    0,
                    new TreeMap<>(Map.of(
                            workspace.root(),
                            Change.unknown(workspace.root(), "the agent was killed during its last turn")))));
        }
        try {
            if (file != null) {
                file.write(done, history.undone(), keys);
            }
        } catch (IOException e) {
            if (file != null && file.path().toFile().delete()) { // A later run would undo the turn before this one.
                warn.accept("Undo will not outlast this run: " + e.getMessage());
            }
        }
    }
}
