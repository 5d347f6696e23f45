package tenday.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Sized;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import tenday.process.Platform;

/** A real terminal, through JLine: editing, history, completion, and a prompt that stays below the output. */
public final class EditingKeyboard implements Keyboard {
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final Terminal terminal = openTerminal();
    private final Attributes original = terminal.getAttributes();
    private final LineReaderImpl reader = new LineReaderImpl(terminal, "tenday", new HashMap<>());
    private final AnswerKeys answerKeys = new AnswerKeys(reader);
    private volatile String prompt = "> ";
    private volatile @Nullable Thread reading;
    private volatile boolean closed;
    private volatile boolean lineIsWaiting;

    public EditingKeyboard(Optional<Path> history, Completions completions) throws IOException {
        if (terminal.getSize().getColumns() == 0) { // As in a container or on a serial line. JLine would show nothing.
            terminal.setSize((Sized) Size.of(80, 24));
        }
        // A message is prose: quotes, backslashes and ! mean nothing in it.
        reader.setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]));
        reader.option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.ERASE_LINE_ON_FINISH, true)
                .option(LineReader.Option.HISTORY_REDUCE_BLANKS, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "  ")
                .variable(LineReader.BLINK_MATCHING_PAREN, 0)
                .variable(LineReader.AMBIGUOUS_BINDING, 50); // How long a lone Esc waits to become an arrow key.
        history.ifPresent(file -> reader.variable(LineReader.HISTORY_FILE, file));
        reader.setCompleter(completions);
        reader.setCompletionMatcher(new Completions.Unfiltered());
        bind("\r", this::enter);
        bind("\033\r", () -> reader.getBuffer().write('\n'));
        bind("\n", this::lineFeed);
        lineIsWaiting = System.in.available() > 0; // Until the mode changes, only whole lines count.

        // JLine sets this mode only while it reads. In between, typing ahead would be echoed and changed.
        Attributes raw = new Attributes(original);
        raw.setLocalFlags(EnumSet.of(Attributes.LocalFlag.ICANON, Attributes.LocalFlag.ECHO), false);
        raw.setInputFlag(Attributes.InputFlag.ICRNL, false);
        terminal.setAttributes(raw);
    }

    private static Terminal openTerminal() throws IOException {
        // Otherwise JLine reports Ctrl-C both as a key and as a signal, and one press can count as two.
        System.setProperty(TerminalBuilder.PROP_SOFTWARE_SIGNALS, "false");
        JLINE_LOG.setLevel(Level.OFF); // It prints a stack trace for a kind of terminal that it does not know.
        return TerminalBuilder.builder()
                .type(Platform.isWindows() ? "windows-vtp" : null) // Whatever Git Bash has put in TERM.
                .system(true)
                .dumb(true)
                .encoding(UTF_8)
                .graphemeCluster(false)
                .build();
    }

    private void bind(String keys, Runnable action) {
        Widget widget = () -> {
            action.run();
            return true;
        };
        requireNonNull(reader.getKeyMaps().get(LineReader.MAIN)).bind(widget, keys);
    }

    /** Ctrl-J starts a new line. An Enter that was typed while we started arrives as the same key. */
    private void lineFeed() {
        if (lineIsWaiting) {
            enter();
        } else {
            reader.getBuffer().write('\n');
        }
    }

    /** A backslash before Enter starts a new line. */
    private void enter() {
        lineIsWaiting = false;
        if (reader.getBuffer().prevChar() == '\\') {
            reader.getBuffer().backspace();
            reader.getBuffer().write('\n');
        } else {
            answerKeys.messageSent();
            reader.callWidget(LineReader.ACCEPT_LINE);
        }
    }

    @Override
    public Optional<String> read(Shortcuts shortcuts) {
        reading = Thread.currentThread();
        bind("\033", shortcuts::escape);
        bind("\033[Z", shortcuts::shiftTab);
        bind("\017", shortcuts::ctrlO);
        Widget insert = requireNonNull(reader.getBuiltinWidgets().get(LineReader.SELF_INSERT));
        reader.getWidgets().put(LineReader.SELF_INSERT, () -> answerKeys.take(shortcuts) || insert.apply());
        terminal.handle(Terminal.Signal.INT, signal -> shortcuts.ctrlC()); // For the moments between two reads.
        while (!closed) {
            try {
                return Optional.of(reader.readLine(prompt));
            } catch (UserInterruptException e) {
                if (!closed) {
                    shortcuts.ctrlC();
                }
            } catch (EndOfFileException | IOError | IllegalStateException e) {
                break; // The last is for a terminal that JLine itself has closed, on SIGTERM.
            }
        }
        return Optional.empty();
    }

    @Override
    public void print(String lines) {
        reader.printAbove(lines + "\n");
    }

    @Override
    public void printAnswer(String lines) {
        print(lines);
    }

    @Override
    public void prompt(String text) {
        String escaped = text.replace("%", "%%");
        if (!escaped.equals(prompt) || !reader.isReading()) {
            prompt = escaped;
            reader.setPrompt(escaped);
            try {
                reader.callWidget(LineReader.REDISPLAY);
                terminal.flush();
            } catch (IllegalStateException betweenTwoReads) {
                // The next read starts with the new prompt.
            }
        }
    }

    @Override
    public void awaitPause() throws InterruptedException {
        answerKeys.awaitPause();
    }

    @Override
    public void ringBell() {
        terminal.writer().print('\007');
        terminal.flush();
    }

    @Override
    public int width() {
        return Math.max(10, terminal.getSize().getColumns());
    }

    @Override
    public boolean isAttended() {
        return true;
    }

    @Override
    public boolean redraws() {
        return true;
    }

    @Override
    public void close() throws IOException {
        closed = true;
        boolean interrupted = Thread.interrupted();
        Thread thread = reading;
        try {
            for (int tries = 0; thread != null && thread.isAlive() && tries < 10; tries++) {
                thread.interrupt();
                thread.join(50);
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        terminal.setAttributes(original);
        terminal.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
