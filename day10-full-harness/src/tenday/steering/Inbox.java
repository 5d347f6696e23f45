package tenday.steering;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Message;
import tenday.loop.Reply;

/** What the user has typed and nobody has acted on yet. Each line is taken out once, by the loop or by the prompt. */
public final class Inbox implements Hook {
    private static final int MAX_WAITING = 100;

    private final Deque<String> lines = new ArrayDeque<>();
    private boolean closed;

    /** A /command or a !command. A path such as /etc/hosts is not one, and nor is Markdown's ![picture]. */
    public static boolean isCommand(String line) {
        return line.matches("(?s)/[A-Za-z]*(\\s.*)?|! *[\\w./~(].*");
    }

    /** Between steps every call has its result, so this is the one safe place for a new message. */
    @Override
    public void beforeStep(int step, Conversation conversation) {
        takeMessages().forEach(message -> conversation.add(new Message.User(message)));
    }

    /** An answer written before the user's last words is no answer to them. */
    @Override
    public synchronized boolean accepts(Reply answer, Conversation conversation) {
        return !hasMessage();
    }

    /** A command waits for the end of the turn, and what was typed after it waits for the command. */
    public synchronized List<String> takeMessages() {
        List<String> messages = new ArrayList<>();
        while (hasMessage()) {
            messages.add(lines.removeFirst());
        }
        notifyAll();
        return messages;
    }

    private boolean hasMessage() {
        return !lines.isEmpty() && !isCommand(lines.getFirst());
    }

    public synchronized void add(String line) throws InterruptedException {
        while (lines.size() >= MAX_WAITING) {
            wait();
        }
        lines.addLast(line);
        notifyAll();
    }

    /** Waits for a line. Empty once the input has ended. */
    public synchronized Optional<String> take() throws InterruptedException {
        while (lines.isEmpty() && !closed) {
            wait();
        }
        notifyAll();
        return Optional.ofNullable(lines.pollFirst());
    }

    public synchronized void close() {
        closed = true;
        notifyAll();
    }
}
