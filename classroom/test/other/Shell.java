package other;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs commands, with few variables and no input. */
final class Shell {
    private static final List<String> VARIABLES =
            Variant.pick(List.of("PATH", "HOME"), List.of("PATH", "HOME", "LANG", "LC_ALL", "TERM", "USER"));
    private static final boolean HAS_SETSID = Files.isExecutable(Path.of("/usr/bin/setsid"));

    record Finished(boolean succeeded, String text) {}

    private final Sandbox sandbox;

    Shell(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    Finished run(String command, int seconds) throws IOException {
        List<String> words = new ArrayList<>();
        if (Variant.since(3) && HAS_SETSID) {
            // A process group of its own lets a timeout reach children whose parent has gone.
            words.add("/usr/bin/setsid");
        }
        words.addAll(sandbox.prefix());
        words.addAll(List.of("env", "bash", "-c", command));
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().keySet().retainAll(VARIABLES);
        Process process = builder.start();
        process.getOutputStream().close();

        Capture capture = new Capture();
        Thread reader = new Thread(() -> capture.drain(process.getInputStream()));
        reader.setDaemon(true);
        reader.start();
        try {
            boolean inTime = process.waitFor(seconds, TimeUnit.SECONDS);
            if (!inTime) {
                end(process);
            }
            // A background process may hold the pipe open for ever.
            reader.join(1000);
            String ending = inTime ? "status=" + process.exitValue() : "axed: its time was up";
            return new Finished(inTime && process.exitValue() == 0, capture.clipped() + "\n" + ending);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Stop.failure("Interrupted in a command.");
        }
    }

    private static void end(Process process) throws IOException, InterruptedException {
        List<ProcessHandle> children = process.descendants().toList();
        if (HAS_SETSID) {
            new ProcessBuilder("env", "bash", "-c", "kill -KILL -- -" + process.pid())
                    .start()
                    .waitFor();
        }
        // Bash goes first, or it would start the next command once its child is dead.
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
