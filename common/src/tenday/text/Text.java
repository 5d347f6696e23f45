package tenday.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes text from a user, a model or a tool fit to show. */
public final class Text {
    // Control characters but for tab and newline, and the marks that reverse the order of text.
    private static final Pattern ACTIVE = Pattern.compile("[\\p{Cc}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\t\n]]");

    private Text() {}

    /** Spells out whatever a terminal would obey instead of showing. JSON stays valid. */
    public static String visible(String text) {
        return ACTIVE.matcher(text.replace("\r\n", "\n"))
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }

    /** At most {@code limit} chars and an ellipsis, never ending in half a character. */
    public static String shorten(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit) + "…";
    }

    /** "1 step", "1,200 steps". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** At most {@code count} lines from the end, each shortened to {@code width}. */
    public static String lastLines(String text, int count, int width) {
        List<String> lines = text.lines().toList();
        return lines.stream()
                .skip(Math.max(0, lines.size() - count))
                .map(line -> shorten(line, width))
                .collect(joining("\n"));
    }
}
