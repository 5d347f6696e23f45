package tenday.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import tenday.isolation.Backend;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.Job;
import tenday.shell.Shell;

/** Each command has a loopback of its own, so none could reach a server that another started. This is one for them all. */
final class SharedLoopback implements AutoCloseable {
    private volatile @Nullable Job holder;
    private volatile long pid;
    private boolean tried;

    /** Tries once. It is kept only if a command can be run in it. */
    synchronized void open(Backend backend, Shell local, Shell sandboxed) throws IOException, Stop {
        Optional<String> command = backend.loopbackHolder();
        if (tried || command.isEmpty()) {
            return;
        }
        tried = true;
        Job started = local.start(command.get());
        holder = started;
        boolean works = false;
        try {
            String line = String.valueOf(new BufferedReader(new InputStreamReader(started.output(), UTF_8)).readLine());
            if (line.matches("\\d{1,10}")) {
                pid = Long.parseLong(line);
                works = Command.run(sandboxed, "true", Duration.ofSeconds(10), new HeadAndTail())
                        .exitCode()
                        .equals(OptionalInt.of(0));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            if (!works) {
                close();
            }
        }
    }

    /** Empty once the holder has ended, since its id could become another process's. */
    OptionalLong pid() {
        Job known = holder;
        return known != null && pid > 0 && known.isRunning() ? OptionalLong.of(pid) : OptionalLong.empty();
    }

    @Override
    public synchronized void close() {
        if (holder != null) {
            holder.close();
            holder = null;
        }
    }
}
