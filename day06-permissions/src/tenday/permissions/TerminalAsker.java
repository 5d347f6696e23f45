package tenday.permissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Locale;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import tenday.console.Screen;
import tenday.console.Screen.Style;
import tenday.files.Workspace;
import tenday.run.Stop;
import tenday.setup.Session;

/** Asks at the terminal, one question at a time. */
final class TerminalAsker implements Asker {
    private static final String TERMINAL = "/dev/tty";

    private final Session session;
    private final Lock oneAtATime = new ReentrantLock(true);

    TerminalAsker(Session session) {
        this.session = session;
    }

    @Override
    public Answer ask(Question question) throws InterruptedException {
        oneAtATime.lockInterruptibly();
        try {
            return isAttended() ? converse(question) : NO_ANSWER;
        } catch (IOException | Stop e) {
            if (Thread.interrupted()) {
                session.console().remark(""); // Ends the line of the question.
                throw new InterruptedException();
            }
            return NO_ANSWER;
        } finally {
            oneAtATime.unlock();
        }
    }

    /** Someone must be able both to see the question and to type. Java cannot tell that by itself. */
    private boolean isAttended() throws IOException, Stop, InterruptedException {
        return session.processes()
                        .bash("test -t 0 && test -t 2")
                        .redirectErrorStream(false)
                        .inheritIO()
                        .start()
                        .waitFor()
                == 0;
    }

    private Answer converse(Question question) throws IOException {
        Screen screen = session.console().err();
        try (var terminal = new FileInputStream(TERMINAL)) {
            while (terminal.available() > 0 && terminal.read() >= 0) {
                // What was typed before the question appeared is no answer to it.
            }
            screen.print(
                    Style.YELLOW,
                    "ask",
                    Style.BOLD,
                    question.who() + " wants to use " + question.call().name() + ":");
            Preview.show(question.call(), new Workspace(session.workspace()), screen);
            screen.print(
                    Style.PLAIN, "", Style.PLAIN, "Asking because " + String.join(", and ", question.reasons()) + ".");

            while (true) {
                screen.stream()
                        .print(screen.paint(
                                Style.YELLOW,
                                "        y once, a always (just this, for this run), n no, or n and a reason: "));
                String[] typed = line(terminal.getChannel()).strip().split("[\\s,:]+", 2);
                String word = typed[0].toLowerCase(Locale.ROOT);
                if (word.matches("no?")) {
                    return new Answer(Choice.NO, typed.length > 1 ? "They said: " + typed[1] : "");
                } else if (typed.length == 1 && word.matches("y|yes|once|a|always")) {
                    return new Answer(word.startsWith("a") ? Choice.ALWAYS : Choice.ONCE, "");
                }
            }
        }
    }

    /** A terminal hands over one line at a time, and a channel, unlike a stream, can be interrupted. Ctrl-D means no. */
    private static String line(FileChannel terminal) throws IOException {
        ByteBuffer typed = ByteBuffer.allocate(4096);
        return terminal.read(typed) <= 0 ? "n" : UTF_8.decode(typed.flip()).toString();
    }
}
