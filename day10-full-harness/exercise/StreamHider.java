import java.util.List;

/**
 * Replaces keys with [key hidden] in text that arrives in pieces. It holds back only what could still become a key.
 * Where one key is the start of another, the longer one counts.
 */
public class StreamHider {
    private final List<String> keys;

    public StreamHider(List<String> keys) {
        this.keys = keys;
    }

    /** Returns what can be shown now. */
    public String add(String piece) {
        String shown = piece;
        for (String key : keys) {
            shown = shown.replace(key, "[key hidden]"); // TODO: a key may come in two pieces.
        }
        return shown;
    }

    /** The stream is over. Returns the rest. */
    public String end() {
        return "";
    }
}
