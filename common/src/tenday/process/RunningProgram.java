package tenday.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import tenday.text.StackTraces;

/** A started {@link Program}, whose two outputs are read as they come. Closing it ends all that it started. */
public final class RunningProgram implements AutoCloseable {
    public static final int MAX_MEGABYTES = 8;

    private final ProcessTree tree;
    private final Capture out;
    private final Capture err;
    private final Thread onShutdown;

    /** One of its output streams, up to the limit. */
    private static final class Capture {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        final Thread reader;

        Capture(InputStream stream) {
            reader = inBackground(() -> {
                byte[] chunk = new byte[8192];
                try {
                    for (int count = stream.read(chunk); count >= 0 && !isFull(); count = stream.read(chunk)) {
                        bytes.write(chunk, 0, count);
                    }
                } catch (IOException e) {
                    // The process was killed. What came before is all there is.
                }
            });
        }

        boolean isFull() {
            return bytes.size() > MAX_MEGABYTES * 1024 * 1024;
        }
    }

    RunningProgram(ProcessBuilder builder) throws IOException {
        tree = new ProcessTree(builder);
        onShutdown = new Thread(tree::kill);
        try {
            Runtime.getRuntime().addShutdownHook(onShutdown);
        } catch (IllegalStateException shuttingDown) {
            tree.kill();
            throw new InterruptedIOException();
        }
        out = new Capture(tree.root().getInputStream());
        err = new Capture(tree.root().getErrorStream());
    }

    private static Thread inBackground(Runnable work) {
        Thread thread = Processes.daemon(work);
        thread.start();
        return thread;
    }

    /** Gives it this text as all of its standard input. Until then, its input stays open. */
    public void endInputWith(String text) {
        inBackground(() -> {
            try (OutputStream input = tree.root().getOutputStream()) {
                input.write(text.getBytes(UTF_8));
            } catch (IOException e) {
                // It ended without reading. Its exit code says why.
            }
        });
    }

    /** Sends a line, as a person would type it. Its input stays open. */
    public void type(String line) {
        try {
            tree.root().getOutputStream().write((line + "\n").getBytes(UTF_8));
            tree.root().getOutputStream().flush();
        } catch (IOException e) { // It has ended. Its exit code says why.
        }
    }

    /** Once it has ended, this waits for the last of its output. */
    public boolean hasEnded() throws InterruptedException {
        if (!tree.root().waitFor(1, TimeUnit.MILLISECONDS)) {
            return false;
        }
        out.reader.join(1_000);
        err.reader.join(1_000);
        return true;
    }

    /** Waits for its end, and gives up after this long or once it floods its output. */
    public boolean endsWithin(Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!tree.root().waitFor(20, TimeUnit.MILLISECONDS) || !hasEnded()) {
            if (isFlooding() || System.nanoTime() > deadline) {
                return false;
            }
        }
        return true;
    }

    public boolean isFlooding() {
        return out.isFull() || err.isFull();
    }

    public int exitCode() {
        return tree.root().exitValue();
    }

    public String out() {
        return out.bytes.toString(UTF_8);
    }

    public String err() {
        return err.bytes.toString(UTF_8);
    }

    /** The last few lines of its standard error. */
    public String lastWords() {
        return StackTraces.lastWords(err());
    }

    @Override
    public void close() {
        tree.kill();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook finds nothing left to end.
        }
    }
}
