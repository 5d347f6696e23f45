import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Replaces keys with [key hidden] in text that arrives in pieces. It holds back only what could still become a key.
 * Where one key is the start of another, the longer one counts.
 */
public class StreamHider {
    private final List<String> keys;

    private String held = "";

    public StreamHider(List<String> keys) {
        this.keys = keys.stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
    }

    /** Returns what can be shown now. */
    public String add(String piece) {
        return release(held + piece, false);
    }

    /** The stream is over. Returns the rest. */
    public String end() {
        return release(held, true);
    }

    private String release(String text, boolean isOver) {
        StringBuilder shown = new StringBuilder();
        int at = 0;
        while (at < text.length() && (isOver || !couldBecomeAKey(text, at))) {
            int here = at;
            Optional<String> key =
                    keys.stream().filter(known -> text.startsWith(known, here)).findFirst();
            shown.append(key.isPresent() ? "[key hidden]" : text.substring(at, at + 1));
            at += key.map(String::length).orElse(1);
        }
        held = text.substring(at);
        return shown.toString();
    }

    private boolean couldBecomeAKey(String text, int at) {
        int left = text.length() - at;
        return keys.stream().anyMatch(key -> key.length() > left && key.regionMatches(0, text, at, left));
    }
}
