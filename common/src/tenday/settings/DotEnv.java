package tenday.settings;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.run.Stop;
import tenday.text.UserText;
import tenday.text.Utf8;

/** Reads a .env file. It may belong to another program too, so only faults in our own names are reported. */
final class DotEnv {
    private static final Pattern ENTRY =
            Pattern.compile("(?:(?i:export|set)\\h++|\\$(?i:env):)?([\\w.-]++)\\h*+(=?)\\h*+(.*)", Pattern.DOTALL);
    private static final Pattern COMMENT = Pattern.compile("(^|\\h)#");

    private DotEnv() {}

    static Map<String, String> read(Path file) throws Stop {
        Map<String, String> values = new HashMap<>();
        List<String> lines = UserText.read(file).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher entry = ENTRY.matcher(trim(lines.get(i)));
            if (!entry.matches()) {
                continue;
            }
            String where = file + ", line " + (i + 1) + ": ";
            String name = entry.group(1).toUpperCase(Locale.ROOT);
            String rest = entry.group(3);
            // A quoted value may run over several lines, and nothing inside it is an entry.
            int last = isQuoted(rest) && closingQuote(rest, 1, rest.charAt(0)) < 0
                    ? closingLine(lines, i, rest.charAt(0))
                    : i;
            if (last > i) {
                rest += "\n" + String.join("\n", lines.subList(i + 1, last + 1));
                i = last;
            }
            if (Settings.isOurs(name)) {
                if (entry.group(2).isEmpty()) {
                    throw Stop.usage(where + "write this as " + name + "=value.");
                }
                values.put(name, value(rest, where + name));
            }
        }
        return values;
    }

    private static String value(String text, String where) throws Stop {
        if (Utf8.isGarbled(text) || text.indexOf(0) >= 0) {
            throw Stop.usage(where + " has unreadable characters. Save the file as UTF-8.");
        }
        if (text.startsWith("“") || text.startsWith("‘")) {
            throw Stop.usage(where + " is in curly quotes. Use straight quotes, or none.");
        }
        if (!isQuoted(text)) {
            return trim(COMMENT.split(text, 2)[0]);
        }
        char quote = text.charAt(0);
        int end = closingQuote(text, 1, quote);
        if (end < 0 || !trim(COMMENT.split(text.substring(end + 1), 2)[0]).isEmpty()) {
            throw Stop.usage(where + " has unbalanced quotes. Close them; put JSON in 'single quotes'.");
        }
        String inside = text.substring(1, end);
        return quote == '"' ? inside.replaceAll("\\\\([\"\\\\])", "$1") : inside;
    }

    private static boolean isQuoted(String text) {
        return text.startsWith("\"") || text.startsWith("'");
    }

    private static int closingQuote(String text, int from, char quote) {
        for (int i = from; i < text.length(); i++) {
            if (text.charAt(i) == quote) {
                return i;
            }
            if (quote == '"' && text.charAt(i) == '\\') {
                i++;
            }
        }
        return -1;
    }

    /** The line that ends a value opened on line {@code first}, or {@code first} if its quote was a stray one. */
    private static int closingLine(List<String> lines, int first, char quote) {
        for (int i = first + 1; i < lines.size(); i++) {
            int end = closingQuote(lines.get(i), 0, quote);
            if (end >= 0) {
                return trim(COMMENT.split(lines.get(i).substring(end + 1), 2)[0])
                                .isEmpty()
                        ? i
                        : first;
            }
        }
        return first;
    }

    /** Text pasted from a web page brings no-break and zero-width spaces with it. */
    private static String trim(String text) {
        return text.replace('\u00A0', ' ').replaceAll("[\uFEFF\u200B]", "").strip();
    }
}
