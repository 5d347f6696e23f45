package tenday.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import tenday.process.Processes;
import tenday.run.Stop;

/** A local shell that starts the next command's supervisor when a command ends, and so while the model thinks. */
public final class ReadyShell implements Shell, AutoCloseable {
    private final LocalShell local;
    private final ExecutorService starter = Executors.newSingleThreadExecutor(Processes::daemon);
    private @Nullable CompletableFuture<Optional<Idle>> next;

    private record Idle(Job job, @Nullable Object folder) {
        void discard() {
            job.begin(""); // It ends by itself, which on Windows is the only way to end all of it.
            job.close();
        }
    }

    public ReadyShell(Processes processes) {
        local = new LocalShell(processes);
    }

    @Override
    public Job start(String command) throws IOException, Stop {
        Object folder = folder(); // The user may have put another in its place meanwhile.
        Optional<Idle> idle = take();
        if (idle.isPresent()
                && idle.get().job().handle().isAlive()
                && Objects.equals(idle.get().folder(), folder)) {
            idle.get().job().begin(command);
            return idle.get().job().thenOnClose(this::prepare);
        }
        idle.ifPresent(Idle::discard);
        return local.start(command).thenOnClose(this::prepare);
    }

    private @Nullable Object folder() throws IOException {
        return Files.readAttributes(local.processes().workspace(), BasicFileAttributes.class)
                .fileKey();
    }

    private synchronized Optional<Idle> take() {
        Optional<Idle> idle = next == null ? Optional.empty() : next.join();
        next = null;
        return idle;
    }

    private synchronized void prepare() {
        if (next == null && !starter.isShutdown()) {
            next = CompletableFuture.supplyAsync(this::idle, starter);
        }
    }

    private Optional<Idle> idle() {
        try {
            Object folder = folder();
            return Optional.of(new Idle(new Job(local.supervisor()), folder));
        } catch (IOException | Stop e) {
            return Optional.empty(); // The command that needs one will say why.
        }
    }

    @Override
    public synchronized void close() {
        starter.shutdown();
        take().ifPresent(Idle::discard);
    }
}
