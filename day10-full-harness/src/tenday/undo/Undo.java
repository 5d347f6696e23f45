package tenday.undo;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.Event;
import tenday.loop.ForwardingToolbox;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.Toolbox;
import tenday.run.Stop;
import tenday.settings.Keys;
import tenday.shell.Shell;
import tenday.text.Text;
import tenday.tools.Accesses;

/** Remembers each file as it was before a file tool touched it, turn by turn. */
public final class Undo {
    private static final int TURNS_KEPT = 20;
    private static final long BYTES_KEPT = 24 * 1024 * 1024;
    private static final int DIFF_LINES_SHOWN = 30;
    private static final String NOT_COVERED = "Changes made by shell commands, hooks and MCP tools are not covered.";

    private final Workspace workspace;
    private final Deque<TurnChanges> turns = new ArrayDeque<>();
    private final Deque<TurnChanges> undone = new ArrayDeque<>();
    private boolean turnIsNew = true;
    private @Nullable Path savedIn;

    public Undo(Workspace workspace) {
        this.workspace = workspace;
    }

    public synchronized void newTurn() {
        turnIsNew = true;
    }

    /** The same tools, with each file watched that a call declares it writes. */
    public Toolbox around(Toolbox tools, Listener listener) {
        return new Watched(tools, this, listener);
    }

    private record Watched(Toolbox tools, Undo undo, Listener listener) implements ForwardingToolbox {
        @Override
        public Message.Result run(ToolCall call) throws Exception {
            return undo.watch(Accesses.targets(Access.Kind.WRITE, call, specs()), () -> tools.run(call), listener);
        }
    }

    private Message.Result watch(List<String> paths, Callable<Message.Result> call, Listener listener)
            throws Exception {
        Map<Path, Snapshot> before = new LinkedHashMap<>();
        for (String path : paths) {
            before.computeIfAbsent(workspace.resolve(path), Snapshot::of);
        }
        boolean succeeded = false;
        try {
            Message.Result result = call.call();
            succeeded = true;
            return result;
        } finally { // A cancelled call may still have written.
            for (var file : before.entrySet()) {
                Snapshot old = file.getValue();
                Snapshot now = Snapshot.of(file.getKey());
                if (!now.isSameAs(old) || (succeeded && Files.exists(file.getKey()))) {
                    String obstacle = old.obstacle().isEmpty() ? now.obstacle() : old.obstacle();
                    remember(
                            new Change(file.getKey(), old.content(), now.content(), old.topFolder(), obstacle),
                            listener);
                }
            }
        }
    }

    private record Snapshot(@Nullable String content, String obstacle, Path topFolder) {
        static Snapshot of(Path file) {
            Path top = Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                    .filter(Files::exists)
                    .findFirst()
                    .orElse(file);
            try {
                return new Snapshot(Change.content(file), "", top);
            } catch (IOException e) {
                return new Snapshot(null, String.valueOf(e.getMessage()), top);
            }
        }

        boolean isSameAs(Snapshot other) {
            return Objects.equals(content, other.content) && obstacle.equals(other.obstacle);
        }
    }

    private synchronized void remember(Change change, Listener listener) {
        if (turnIsNew || turns.isEmpty()) {
            turns.addLast(new TurnChanges(Instant.now().getEpochSecond(), new LinkedHashMap<>()));
            turnIsNew = false;
        }
        if (turns.size() > TURNS_KEPT) {
            turns.removeFirst();
        }
        undone.clear();
        savedIn = null;
        turns.getLast().byFile().merge(change.file(), change, Change::then);
        while (bytesKept() > BYTES_KEPT && turns.size() > 1) {
            turns.removeFirst();
        }
        if (bytesKept() > BYTES_KEPT) {
            turns.getLast()
                    .byFile()
                    .put(change.file(), change.forgotten("this turn changed more than the 24 MB that undo keeps"));
        }
        listener.on(new Event.Notice("diff", show(change, DIFF_LINES_SHOWN), Event.Notice.Level.CHANGE));
    }

    private long bytesKept() {
        return turns.stream().mapToLong(TurnChanges::bytes).sum();
    }

    /** Takes back the last turn that changed a file, and says how that went. Empty if there is none. */
    public synchronized Optional<String> lastTurn() {
        return revert(turns, undone).map(report -> report + "\n" + NOT_COVERED);
    }

    /** Takes back the last undo, unless a tool has written since. */
    public synchronized Optional<String> redo() {
        return revert(undone, turns);
    }

    private Optional<String> revert(Deque<TurnChanges> from, Deque<TurnChanges> to) {
        if (from.isEmpty()) {
            return Optional.empty();
        }
        List<String> report = new ArrayList<>();
        TurnChanges back = from.removeLast().revert(workspace, report);
        if (!back.byFile().isEmpty()) {
            to.addLast(back);
        }
        savedIn = null;
        return Optional.of(String.join("\n", report));
    }

    public synchronized int turnsKept() {
        return turns.size();
    }

    /** The names of the files that {@link #lastTurn} would revert although their change has been committed. */
    public synchronized List<String> committed(Shell shell) throws IOException, Stop, InterruptedException {
        return turns.isEmpty()
                ? List.of()
                : turns.getLast().committed(shell).stream().map(workspace::name).toList();
    }

    /** Writes only if there is something new to keep. */
    public synchronized void save(Path file, Keys keys) throws IOException {
        if (!file.equals(savedIn) && (!turns.isEmpty() || !undone.isEmpty() || Files.exists(file))) {
            savedIn = file; // A failure is reported once, not after every turn.
            new UndoFile(file).write(turns, undone, keys);
        }
    }

    /** What was saved takes the place of all that is remembered. If it cannot be read, nothing is. */
    public synchronized void load(Path file) throws IOException {
        turns.clear();
        undone.clear();
        savedIn = file;
        Deque<TurnChanges> readDone = new ArrayDeque<>();
        Deque<TurnChanges> readUndone = new ArrayDeque<>();
        new UndoFile(file).read(workspace.root(), readDone, readUndone);
        turns.addAll(readDone);
        undone.addAll(readUndone);
    }

    /** All that the file tools changed in the turns that are remembered. */
    public synchronized String diff() {
        Map<Path, Change> all = new LinkedHashMap<>();
        turns.forEach(turn -> turn.byFile().forEach((file, change) -> all.merge(file, change, Change::then)));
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
