package tenday.process;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes words so that bash reads them back unchanged. */
public final class Quoting {
    private Quoting() {}

    /** As one would type it. */
    public static String quote(String word) {
        return word.matches("[\\w@%+=:,./^~-]+") && !word.startsWith("~")
                ? word
                : "'" + word.replace("'", "'\\''") + "'";
    }

    public static String quote(List<String> words) {
        return words.stream().map(Quoting::quote).collect(joining(" "));
    }
}
