package tenday.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One word of a command, with its quotes removed.
 *
 * @param glob the word as a pattern with literal characters escaped, or null if the shell will not expand it
 */
record Word(String text, @Nullable String glob) {

    static List<String> texts(List<Word> words) {
        return words.stream().map(Word::text).toList();
    }
}
