package tenday.undo;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.Event;
import tenday.loop.ForwardingToolbox;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.Toolbox;
import tenday.process.FileNames;
import tenday.sandbox.Sandbox;
import tenday.setup.Folders;
import tenday.shell.Shell;
import tenday.tools.Accesses;

/** Collects what each turn changes, from around the tools and the shell, and hands it to {@link Undo}. */
public final class ChangeRecorder implements AutoCloseable {
    private static final int DIFF_LINES_SHOWN = 30;

    private final Workspace workspace;
    private final Undo undo;
    private final Watcher watcher;
    private TurnChanges current = new TurnChanges(0);
    private boolean mayHaveChanges;

    /** @param ownFiles what the program itself writes, such as a trace */
    public ChangeRecorder(Undo undo, Folders folders, List<Path> ownFiles, Sandbox sandbox, BooleanSupplier hasJobs)
            throws IOException {
        this.undo = undo;
        workspace = Workspace.of(folders);
        Path home = FileNames.real(folders.home());
        Set<Path> leftOut = new HashSet<>(ownFiles);
        leftOut.addAll(
                List.of(home, home.resolve("conversations"), workspace.root().resolve(".tenday")));
        watcher = new Watcher(workspace.root(), leftOut, sandbox, hasJobs);
    }

    public synchronized void startTurn() {
        current = new TurnChanges(Instant.now().getEpochSecond());
        watcher.startTurn();
    }

    public synchronized void endTurn() {
        if (mayHaveChanges) {
            current.addAll(watcher.allFound());
            mayHaveChanges = false;
            undo.finish(current);
        }
    }

    /** The same tools. The files that a call declares it writes are watched even outside the workspace, and their diff is shown. */
    public Toolbox around(Toolbox tools, Listener listener) {
        return new Watched(tools, this, listener);
    }

    private record Watched(Toolbox tools, ChangeRecorder recorder, Listener listener) implements ForwardingToolbox {
        @Override
        public Message.Result run(ToolCall call) throws Exception {
            List<String> written = Accesses.targets(Access.Kind.WRITE, call, specs());
            boolean isProgram = !call.name().matches("write_file|edit_file|todo|task") && !tools.readOnly(call);
            if (isProgram) {
                recorder.beforeProgram();
            }
            try {
                return written.isEmpty() ? tools.run(call) : recorder.watch(written, () -> tools.run(call), listener);
            } finally {
                if (isProgram) {
                    recorder.watcher.afterProgram();
                }
            }
        }
    }

    /** For commands that are no tool's, such as a hook or a check. */
    public Shell around(Shell shell) {
        return command -> {
            try {
                beforeProgram();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
            return shell.start(command).thenOnClose(watcher::afterProgram);
        };
    }

    private void beforeProgram() throws InterruptedException {
        watcher.beforeProgram();
        remember();
    }

    private Message.Result watch(List<String> names, Callable<Message.Result> call, Listener listener)
            throws Exception {
        List<Path> paths = new ArrayList<>();
        for (String name : names) {
            Path path = workspace.resolve(name);
            paths.add(path);
            Stream.iterate(path.getParent(), folder -> folder != null && !Files.exists(folder), Path::getParent)
                    .forEach(paths::add);
        }
        watcher.beforeWriting(paths);
        remember();
        try {
            return call.call();
        } finally { // A cancelled call may still have written.
            List<Change> changes = watcher.afterWriting(paths);
            remember();
            changes.stream()
                    .filter(Change::isOfAFile)
                    .forEach(change -> listener.on(new Event.Notice(
                            "diff",
                            change.show(workspace.name(change.file()), DIFF_LINES_SHOWN),
                            Event.Notice.Level.CHANGE)));
        }
    }

    private synchronized void remember() {
        current.addAll(watcher.foundSoFar());
        if (!mayHaveChanges) {
            mayHaveChanges = true;
            undo.begin();
        }
    }

    /** The files that the latest turn has changed so far. */
    public synchronized List<Path> changedInTurn() {
        current.addAll(mayHaveChanges ? watcher.allFound() : List.of());
        return current.byFile().values().stream()
                .filter(Change::isOfAFile)
                .map(Change::file)
                .filter(path -> !path.equals(workspace.root()))
                .toList();
    }

    /** Empty if the workspace could not be watched. */
    public synchronized Optional<Boolean> turnChangedFiles() {
        return current.byFile().keySet().equals(Set.of(workspace.root()))
                ? Optional.empty()
                : Optional.of(!current.byFile().isEmpty());
    }

    @Override
    public void close() throws IOException {
        watcher.close();
    }
}
