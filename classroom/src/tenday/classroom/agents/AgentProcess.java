package tenday.classroom.agents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import tenday.classroom.Program;
import tenday.text.Text;

/** A running agent. Closing it ends all that it started. */
public final class AgentProcess implements AutoCloseable {
    public static final int MAX_MEGABYTES = 8;
    // The agent gets a process group of its own, which ends with this shell, even on Ctrl-C.
    private static final String SUPERVISOR =
            "set -m; \"$BASH\" -c \"$0\" agent \"$@\" <&0 & job=$!; set +m; exec >/dev/null 2>&1; trap 'kill -KILL -- -$job' EXIT; wait $job";

    private final String mark = "TENDAY_RUN_" + UUID.randomUUID().toString().replace("-", "");
    private final Process process;
    private final Capture out;
    private final Capture err;
    private final Thread onShutdown = new Thread(this::kill);

    /** One of its output streams, up to the limit. */
    private static final class Capture {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        final Thread reader;

        Capture(InputStream stream) {
            reader = new Thread(() -> {
                byte[] chunk = new byte[8192];
                try {
                    for (int count = stream.read(chunk); count >= 0 && !isFull(); count = stream.read(chunk)) {
                        bytes.write(chunk, 0, count);
                    }
                } catch (IOException e) {
                    // The process was killed. What came before is all there is.
                }
            });
            reader.setDaemon(true);
            reader.start();
        }

        boolean isFull() {
            return bytes.size() > MAX_MEGABYTES * 1024 * 1024;
        }
    }

    /** None of the user's own settings is passed on, so nothing can reach a live model. */
    public AgentProcess(AgentProgram agent, List<String> arguments, Path workspace, Map<String, String> settings)
            throws IOException {
        List<String> forBash = new ArrayList<>(List.of("-c", SUPERVISOR, agent.line() + " \"$@\""));
        forBash.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(Program.bashCommand(forBash));
        builder.environment().keySet().removeIf(name -> name.matches("(?i)AGENT_.*|.*_API_KEY|(https?|all)_proxy"));
        builder.environment().putAll(settings);
        builder.environment().put(mark, "1");
        process = builder.directory(workspace.toFile()).start();
        Runtime.getRuntime().addShutdownHook(onShutdown);
        out = new Capture(process.getInputStream());
        err = new Capture(process.getErrorStream());
    }

    /** Gives it this text as all of its standard input. Until then, its input stays open. */
    public void endInputWith(String text) {
        try (OutputStream input = process.getOutputStream()) {
            input.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            // It ended without reading. Its exit code says why.
        }
    }

    /** Waits a moment for its end, and for the last of its output. */
    public boolean hasEnded() throws InterruptedException {
        if (!process.waitFor(5, TimeUnit.MILLISECONDS)) {
            return false;
        }
        out.reader.join(1_000);
        err.reader.join(1_000);
        return true;
    }

    public boolean isFlooding() {
        return out.isFull() || err.isFull();
    }

    public int exitCode() {
        return process.exitValue();
    }

    public String out() {
        return out.bytes.toString(UTF_8);
    }

    public String err() {
        return err.bytes.toString(UTF_8);
    }

    /** The last few lines of its standard error. */
    public String lastWords() {
        List<String> lines = err().strip().lines().toList();
        return lines.stream()
                .skip(Math.max(0, lines.size() - 12))
                .map(line -> Text.shorten(line, 200))
                .collect(joining("\n"));
    }

    @Override
    public void close() {
        kill();
        Runtime.getRuntime().removeShutdownHook(onShutdown);
    }

    private void kill() {
        process.descendants().toList().forEach(ProcessHandle::destroyForcibly);
        process.destroy();
        process.onExit().join();
        // What has left both the tree and the group still carries our mark, where the system shows it.
        ProcessHandle.allProcesses().filter(this::isMarked).forEach(ProcessHandle::destroyForcibly);
    }

    private boolean isMarked(ProcessHandle other) {
        try {
            return Files.readString(Path.of("/proc/" + other.pid() + "/environ"), ISO_8859_1)
                    .contains(mark);
        } catch (IOException e) {
            return false;
        }
    }
}
