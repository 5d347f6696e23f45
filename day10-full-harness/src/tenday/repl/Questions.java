package tenday.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tenday.console.Screen;
import tenday.console.Screen.Style;
import tenday.files.Workspace;
import tenday.permissions.Asker;
import tenday.terminal.Keyboard;

/** Asks the user on the line that they are typing on anyway. A line that is no answer goes on to the model. */
final class Questions implements Asker {
    private record Open(Predicate<String> isAnswer, BlockingQueue<Optional<String>> answer) {}

    private final Keyboard keyboard;
    private final View view;
    private final Status status;
    private final Workspace workspace;
    private final Screen screen;
    private final Lock oneAtATime = new ReentrantLock(true);
    private final AtomicReference<@Nullable Open> open = new AtomicReference<>();
    private volatile boolean closed;

    Questions(Keyboard keyboard, View view, Status status, Workspace workspace, Screen screen) {
        this.keyboard = keyboard;
        this.view = view;
        this.status = status;
        this.workspace = workspace;
        this.screen = screen;
    }

    @Override
    public Answer ask(Question question) throws InterruptedException {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        question.show(workspace, new Screen(new PrintStream(shown, true, UTF_8), screen.colour(), screen.keys()));
        return ask(
                        shown.toString(UTF_8).stripTrailing(),
                        Answer.CHOICES,
                        line -> Answer.typed(line).isPresent())
                .flatMap(Answer::typed)
                .orElse(NO_ANSWER);
    }

    /** Empty if nobody is there. The question must already be safe to show. */
    Optional<String> ask(String question, String choices, Predicate<String> isAnswer) throws InterruptedException {
        oneAtATime.lockInterruptibly();
        try {
            Open asked = new Open(isAnswer, new ArrayBlockingQueue<>(1));
            open.set(asked);
            if (closed || !keyboard.isAttended()) {
                return Optional.empty();
            }
            keyboard.print(question);
            status.asking(choices);
            return asked.answer().take();
        } finally {
            open.set(null);
            status.busy();
            oneAtATime.unlock();
        }
    }

    /** Returns whether the line answered a question. */
    boolean offer(String line) {
        Open asked = open.get();
        if (asked == null || !keyboard.isAttended()) {
            return false;
        }
        if (!asked.isAnswer().test(line)) {
            view.say(Style.YELLOW, "The question is still open.");
            return false;
        }
        return asked.answer().offer(Optional.of(line));
    }

    void close() {
        closed = true;
        Open asked = open.get();
        if (asked != null) {
            asked.answer().offer(Optional.empty());
        }
    }
}
