package tenday.undo;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.process.Processes;
import tenday.sandbox.Sandbox;

/**
 * Finds what a turn does to files, by a file tool, a command, a hook or a server. It looks after each of them, while the
 * model thinks. What changes in between is the user's doing.
 */
final class Watcher implements AutoCloseable {
    // A look before a command makes it wait. So one is taken only after a pause that was this many times as long.
    private static final int PAUSE_TO_LOOK = 10;

    private interface Look {
        List<Change> take() throws IOException, InterruptedException;
    }

    private final Path root;
    private final Sandbox sandbox;
    private final BooleanSupplier hasJobs;
    private final Copies copies = new Copies();
    private final Snapshot snapshot;
    private final Queue<Change> found = new ConcurrentLinkedQueue<>();
    // A look must be finished even if the turn is cancelled, so no caller's thread takes it.
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Processes::daemon);
    private volatile CompletableFuture<?> neededLook = CompletableFuture.completedFuture(true);
    private volatile long staleFrom;
    private volatile @Nullable String failure;
    private volatile boolean jobsRanOn;

    Watcher(Path root, Set<Path> leftOut, Sandbox sandbox, BooleanSupplier hasJobs) throws IOException {
        this.root = root;
        this.sandbox = sandbox;
        this.hasJobs = hasJobs;
        snapshot = new Snapshot(root, leftOut, copies);
    }

    void startTurn() {
        jobsRanOn = false;
        failure = null;
        neededLook = lookAtAll(false);
    }

    /** For anything that may change files without saying which. */
    void beforeProgram() throws InterruptedException {
        await();
        if (!jobsRanOn && System.nanoTime() - staleFrom > 0) {
            neededLook = lookAtAll(false);
            await();
        }
    }

    void afterProgram() {
        jobsRanOn = hasJobs.getAsBoolean();
        var unused = lookAtAll(true);
    }

    void beforeWriting(List<Path> paths) throws InterruptedException {
        neededLook = look(jobsRanOn, () -> snapshot.lookAt(paths));
        await();
    }

    List<Change> afterWriting(List<Path> paths) {
        return look(true, () -> snapshot.lookAt(paths)).join();
    }

    /** Waits for the looks that are under way, and returns what has been found since the last call. */
    List<Change> allFound() {
        (jobsRanOn ? lookAtAll(true) : CompletableFuture.runAsync(() -> {}, thread)).join();
        return foundSoFar();
    }

    List<Change> foundSoFar() {
        return Stream.generate(found::poll).takeWhile(Objects::nonNull).toList();
    }

    private void await() throws InterruptedException {
        try {
            neededLook.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        }
    }

    private CompletableFuture<List<Change>> lookAtAll(boolean isTheAgents) {
        staleFrom = System.nanoTime() + TimeUnit.DAYS.toNanos(1);
        return look(isTheAgents, () -> {
            if (failure != null) { // The copy is out of date, so no later look of this turn can be believed.
                throw new IOException(failure);
            }
            List<Change> changes = snapshot.lookAtAll(isTheAgents);
            staleFrom = System.nanoTime() + PAUSE_TO_LOOK * snapshot.nanosToList();
            return changes;
        });
    }

    private CompletableFuture<List<Change>> look(boolean isTheAgents, Look look) {
        return CompletableFuture.supplyAsync(
                () -> {
                    List<Change> changes;
                    try (var ignored = sandbox.pauseJobs()) {
                        changes = look.take();
                    } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError e) {
                        failure = String.valueOf(e.getMessage());
                        changes = List.of(Change.unknown(root, failure));
                    }
                    found.addAll(isTheAgents ? changes : List.of());
                    return changes;
                },
                thread);
    }

    @Override
    public void close() throws IOException {
        thread.shutdownNow();
        copies.close();
    }
}
