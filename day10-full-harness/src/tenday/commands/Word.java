package tenday.commands;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One word of a command, with its quotes removed.
 *
 * @param glob the word as a pattern with literal characters escaped, or null if the shell will not expand it
 */
public record Word(String text, @Nullable String glob) {
    /** As one would type it. */
    public static String quote(String text) {
        return text.matches("[\\w@%+=:,./^~-]+") && !text.startsWith("~")
                ? text
                : "'" + text.replace("'", "'\\''") + "'";
    }

    public static String quote(List<String> words) {
        return words.stream().map(Word::quote).collect(joining(" "));
    }

    static List<String> texts(List<Word> words) {
        return words.stream().map(Word::text).toList();
    }
}
