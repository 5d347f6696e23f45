package tenday.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** Waits for something that another process does. Only the suite's timeout ends a wait in vain. */
public final class Await {
    private Await() {}

    public static void until(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(20);
        }
    }

    /** The process id that a command wrote with {@code echo $! > file}. */
    public static long pid(Path file) throws Exception {
        until(() -> Files.exists(file) && Files.readString(file).endsWith("\n"));
        String pid = Files.readString(file).strip();
        if (Machine.WINDOWS) { // Git Bash has numbers of its own.
            Process lookup = Machine.bash("-c", "cat /proc/" + pid + "/winpid || echo -1")
                    .start();
            pid = new String(lookup.getInputStream().readAllBytes(), UTF_8).strip();
        }
        return Long.parseLong(pid);
    }

    /** A dead process that nobody has reaped yet is still listed, but has no command. */
    public static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
