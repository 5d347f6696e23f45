package tenday.permissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import tenday.console.Screen;
import tenday.console.WindowsConsole;
import tenday.process.Platform;
import tenday.process.Processes;
import tenday.run.Stop;

/** The user's terminal, for asking a question in the middle of a run. */
public final class Tty implements AutoCloseable {

    // Windows has no /dev/tty. But questions are asked only if standard input is the console, so that will do.
    private final FileInputStream terminal =
            Platform.isWindows() ? new FileInputStream(FileDescriptor.in) : new FileInputStream("/dev/tty");

    public Tty() throws IOException {
        while (terminal.available() > 0 && terminal.read(new byte[4096]) >= 0) {
            // What was typed before the question appeared is no answer to it.
        }
    }

    /** Someone must be able both to see a question and to type. Java cannot tell that by itself. */
    public static boolean isAttended(Processes processes) throws IOException, Stop, InterruptedException {
        return holds("test -t 0 && test -t 2", processes);
    }

    /** Runs a test of our own standard streams. */
    public static boolean holds(String test, Processes processes) throws IOException, Stop, InterruptedException {
        return processes
                        .bash(test)
                        .redirectErrorStream(false)
                        .inheritIO()
                        .start()
                        .waitFor()
                == 0;
    }

    /** A terminal hands over one line at a time. Ctrl-D means no. The wait can be interrupted, except on Windows. */
    public String answer(String question, Screen screen) throws IOException {
        screen.stream().print(screen.paint(Screen.Style.YELLOW, "        " + question + ": "));
        ByteBuffer typed = ByteBuffer.allocate(4096);
        int count = Platform.isWindows()
                ? terminal.read(typed.array())
                : terminal.getChannel().read(typed);
        return count <= 0
                ? "n"
                : new String(
                                typed.array(),
                                0,
                                count,
                                WindowsConsole.of("stderr").orElse(UTF_8))
                        .strip();
    }

    @Override
    public void close() throws IOException {
        if (!Platform.isWindows()) {
            terminal.close();
        }
    }
}
