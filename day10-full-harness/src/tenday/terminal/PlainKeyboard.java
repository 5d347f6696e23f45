package tenday.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jline.utils.Signals;
import tenday.console.Console;
import tenday.text.UserText;

/** For a pipe, or a terminal that cannot move its cursor. */
public final class PlainKeyboard implements Keyboard {
    private final BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private final Console console;
    private final boolean attended;
    private boolean listening;

    public PlainKeyboard(Console console, boolean attended) {
        this.console = console;
        this.attended = attended;
    }

    @Override
    public Optional<String> read(Shortcuts shortcuts) throws IOException {
        if (attended && !listening) {
            listening = true;
            Signals.register("INT", shortcuts::ctrlC);
        }
        StringBuilder message = new StringBuilder();
        for (int next = input.read(); next >= 0; next = input.read()) {
            boolean continued = next == '\n' && !message.isEmpty() && message.charAt(message.length() - 1) == '\\';
            if (next == '\n' && !continued && !isPasting()) {
                return Optional.of(message.toString());
            }
            message.setLength(message.length() - (continued ? 1 : 0));
            if (next != '\r'
                    && next != '\uFEFF'
                    && message.length() <= UserText.MAX_BYTES) { // One too many, to be refused.
                message.append((char) next);
            }
        }
        return message.isEmpty() ? Optional.empty() : Optional.of(message.toString());
    }

    /** Nobody types the next line within a moment of this one. */
    private boolean isPasting() throws IOException {
        if (attended && !input.ready()) {
            LockSupport.parkNanos(20_000_000);
        }
        return attended && input.ready();
    }

    @Override
    public void print(String lines) {
        console.err().stream().print(lines + "\n");
    }

    @Override
    public void printAnswer(String lines) {
        console.out().stream().print(lines + "\n");
    }

    @Override
    public void prompt(String text) {
        if (attended) {
            console.err().stream().print(text);
        }
    }

    @Override
    public void ringBell() {
        prompt("\007");
    }

    @Override
    public int width() {
        return 100;
    }

    @Override
    public boolean isAttended() {
        return attended;
    }

    @Override
    public boolean redraws() {
        return false;
    }

    @Override
    public void close() {}
}
