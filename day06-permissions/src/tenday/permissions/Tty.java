package tenday.permissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import tenday.console.Screen;
import tenday.run.Stop;
import tenday.setup.Processes;

/** The user's terminal, for asking a question in the middle of a run. Standard input is left alone. */
public final class Tty implements AutoCloseable {
    private final FileInputStream terminal = new FileInputStream("/dev/tty");

    public Tty() throws IOException {
        while (terminal.available() > 0 && terminal.read() >= 0) {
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

    /** A terminal hands over one line at a time, and a channel, unlike a stream, can be interrupted. Ctrl-D means no. */
    public String answer(String question, Screen screen) throws IOException {
        screen.stream().print(screen.paint(Screen.Style.YELLOW, "        " + question + ": "));
        ByteBuffer typed = ByteBuffer.allocate(4096);
        return terminal.getChannel().read(typed) <= 0
                ? "n"
                : UTF_8.decode(typed.flip()).toString().strip();
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }
}
