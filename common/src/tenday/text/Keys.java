package tenday.text;

import java.util.Comparator;
import java.util.List;

/** The user's API keys, known here so that they can be kept out of everything else. */
public final class Keys {
    public static final String MASK = "[key hidden]";
    public static final Keys NONE = new Keys(List.of());

    // Local servers take placeholders such as "x" or "ollama". Hiding those would mangle ordinary text.
    private static final int SHORTEST = 8;

    private final List<String> keys;

    public Keys(List<String> keys) {
        this.keys = keys.stream()
                .filter(key -> key.length() >= SHORTEST)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
    }

    public String hide(String text) {
        String hidden = text;
        for (String key : keys) {
            hidden = hidden.replace(key, MASK);
        }
        return hidden;
    }

    public boolean occurIn(String text) {
        return keys.stream().anyMatch(text::contains);
    }
}
