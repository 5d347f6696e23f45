package tenday.terminal;

import java.io.IOException;
import java.util.Optional;

/** The line that the user types on. One thread reads it while others print. */
public interface Keyboard extends AutoCloseable {
    /** The keys that act at once. */
    interface Shortcuts {
        void escape();

        void ctrlC();

        void shiftTab();

        void ctrlO();

        /** Whether a question is open that this key would answer. */
        boolean isAnswer(String key);

        void answer(String key);
    }

    /** Waits for a whole message. Empty at the end of the input. */
    Optional<String> read(Shortcuts shortcuts) throws IOException;

    /** The text must already be safe to show. */
    void print(String lines);

    /** What the model says. In a pipe it alone goes to standard output. */
    void printAnswer(String lines);

    /** Shows this before the cursor, if the terminal can redraw. */
    void prompt(String text);

    /** Waits until the user has stopped typing for a moment, so that a question does not catch their next key. */
    default void awaitPause() throws InterruptedException {}

    void ringBell();

    int width();

    /** Whether a person is typing, who can steer and be asked. */
    boolean isAttended();

    /** Whether the prompt is redrawn below what is printed, so that typed lines have to be shown again. */
    boolean redraws();

    @Override
    void close() throws IOException;
}
