package tenday.terminal;

import java.util.concurrent.TimeUnit;
import org.jline.reader.impl.LineReaderImpl;

/** Tells a key that answers a question from one that belongs to a message: an answer has a pause on both sides. */
final class AnswerKeys {
    private static final long NANOS_BEFORE = 700_000_000;
    private static final long MILLIS_AFTER = 250;

    private final LineReaderImpl reader;
    private volatile long lastTyped;

    AnswerKeys(LineReaderImpl reader) {
        this.reader = reader;
        messageSent();
    }

    /** Returns false if the key is to go into the message. */
    boolean take(Keyboard.Shortcuts shortcuts) {
        String key = reader.getLastBinding();
        if (nanosToWait() <= 0 && shortcuts.isAnswer(key)) {
            int next = reader.peekCharacter(MILLIS_AFTER);
            if (next == '\r') { // Out of habit. It must not send the draft.
                reader.readCharacter();
            }
            if (next < 0 || next == '\r') {
                shortcuts.answer(key);
                return true;
            }
        }
        lastTyped = System.nanoTime();
        return false;
    }

    void messageSent() {
        lastTyped = System.nanoTime() - NANOS_BEFORE;
    }

    void awaitPause() throws InterruptedException {
        for (long nanos = nanosToWait(); nanos > 0; nanos = nanosToWait()) {
            TimeUnit.NANOSECONDS.sleep(nanos);
        }
    }

    private long nanosToWait() {
        return lastTyped + NANOS_BEFORE - System.nanoTime();
    }
}
