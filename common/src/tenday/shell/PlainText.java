package tenday.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Turns what a program writes for a terminal into plain text: no colours, cursor moves or control characters. */
final class PlainText {
    private enum State {
        TEXT,
        AFTER_RETURN,
        ESCAPE,
        CONTROL_SEQUENCE,
        STRING_SEQUENCE
    }

    private State state = State.TEXT;

    /** Reads to the end of the stream. Bytes that are not UTF-8 become U+FFFD. */
    void copy(InputStream from, Output to) {
        char[] buffer = new char[8192];
        StringBuilder plain = new StringBuilder();
        try (Reader reader = new InputStreamReader(from, UTF_8)) {
            for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                for (int i = 0; i < count; i++) {
                    int start = i; // Nearly everything is ordinary text, which is copied a run at a time.
                    while (state == State.TEXT
                            && i < count
                            && (buffer[i] == '\n' || !Character.isISOControl(buffer[i]))) {
                        i++;
                    }
                    plain.append(String.valueOf(buffer, start, i - start));
                    state = i < count ? next(buffer[i], plain) : state;
                }
                to.append(plain.toString());
                plain.setLength(0);
            }
        } catch (IOException closed) {
            // The job was ended. What came before is kept.
        }
    }

    private State next(char c, StringBuilder plain) {
        if (c == '\033') {
            return State.ESCAPE;
        }
        if (c == '\n' || c == '\r'
                || c == 0) { // Ends an unfinished sequence too, which would otherwise swallow the rest.
            plain.append(state == State.AFTER_RETURN ? "" : "\n");
            return c == '\r' ? State.AFTER_RETURN : State.TEXT;
        }
        return switch (state) {
            case TEXT, AFTER_RETURN -> {
                if (c == '\t' || !Character.isISOControl(c)) {
                    plain.append(c);
                }
                yield State.TEXT;
            }
            case ESCAPE ->
                c == '['
                        ? State.CONTROL_SEQUENCE
                        : "]PX^_".indexOf(c) >= 0 ? State.STRING_SEQUENCE : c < '0' ? State.ESCAPE : end(c, plain);
            case CONTROL_SEQUENCE -> c < '@' ? State.CONTROL_SEQUENCE : end(c, plain);
            case STRING_SEQUENCE -> c == '\007' ? State.TEXT : State.STRING_SEQUENCE;
        };
    }

    /** Only ASCII can be a sequence's last character. Anything else is text again. */
    private static State end(char c, StringBuilder plain) {
        if (c > '~' && !Character.isISOControl(c)) {
            plain.append(c);
        }
        return State.TEXT;
    }
}
