package tenday.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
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
import tenday.permissions.Offer;
import tenday.terminal.Keyboard;

/** Asks the user while they go on typing. One key answers, or a whole line. A line that is no answer goes on to the model. */
final class Questions implements Asker {
    /**
     * @param text already safe to show
     * @param hint stays above the cursor
     * @param keys those that answer at once
     * @param isOptional whether any other line closes it
     */
    record Form(String text, String hint, String keys, Predicate<String> isAnswer, boolean isOptional) {}

    private record Open(Form form, BlockingQueue<Optional<String>> answer) {}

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
        Screen page = new Screen(new PrintStream(shown, true, UTF_8), screen.colour(), screen.keys());
        question.show(workspace, page);
        Offer offer = question.offer();
        offer.keys().forEach((key, meaning) -> page.print(Style.PLAIN, "", Style.YELLOW, key + "  " + meaning));
        List<String> keys = offer.keys().keySet().stream().map(String::valueOf).toList();
        String hint = (keyboard.redraws() ? "Press " : "Type ") + String.join(", ", keys) + ". Or type n and a reason.";
        return ask(new Form(
                        shown.toString(UTF_8).stripTrailing(),
                        hint,
                        String.join("", keys),
                        line -> offer.answer(line).isPresent(),
                        false))
                .flatMap(offer::answer)
                .orElse(NO_ANSWER);
    }

    /** Empty if nobody answered. */
    Optional<String> ask(Form form) throws InterruptedException {
        oneAtATime.lockInterruptibly();
        try {
            keyboard.awaitPause();
            Open asked = new Open(form, new ArrayBlockingQueue<>(1));
            open.set(asked);
            if (closed || !keyboard.isAttended()) {
                return Optional.empty();
            }
            keyboard.print(form.text());
            status.asking(form.hint());
            if (!form.isOptional()) {
                keyboard.ringBell();
            }
            return asked.answer().take();
        } finally {
            open.set(null);
            status.busy();
            oneAtATime.unlock();
        }
    }

    boolean isAttended() {
        return keyboard.isAttended();
    }

    boolean isAnswerKey(String key) {
        Open asked = open.get();
        return asked != null && key.length() == 1 && asked.form().keys().contains(key.toLowerCase(Locale.ROOT));
    }

    /** Returns whether the line answered a question. */
    boolean offer(String line) {
        Open asked = open.get();
        if (asked == null || !keyboard.isAttended()) {
            return false;
        }
        if (asked.form().isAnswer().test(line)) {
            return asked.answer().offer(Optional.of(line));
        }
        if (asked.form().isOptional()) {
            asked.answer().offer(Optional.empty());
        } else {
            view.aside("The question is still open.");
        }
        return false;
    }

    void close() {
        closed = true;
        Open asked = open.get();
        if (asked != null) {
            asked.answer().offer(Optional.empty());
        }
    }
}
