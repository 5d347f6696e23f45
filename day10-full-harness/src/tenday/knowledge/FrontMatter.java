package tenday.knowledge;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.text.Json;

/** The "name: value" lines between two lines of dashes. It looks like YAML, but people write colons in it that YAML forbids. */
record FrontMatter(Map<String, String> fields, String body) {
    private static final Pattern BLOCK = Pattern.compile("(?s)---[ \\t]*\n(.*?)\n---[ \\t]*(?:\n(.*))?");
    private static final Pattern FIELD = Pattern.compile("(?s)([\\w-]+)[ \\t]*:\\s*(?:[>|][+-]?\\s)?(.*)");

    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*)\\1(?: #.*)?");

    static FrontMatter of(String text) {
        Matcher block = BLOCK.matcher(text);
        if (!block.matches()) {
            return new FrontMatter(Map.of(), text);
        }
        Map<String, String> fields = new HashMap<>();
        for (String entry : block.group(1).split("\n(?=\\S)", -1)) { // An indented line continues the one before.
            Matcher field = FIELD.matcher(entry);
            if (field.matches()) {
                String value = field.group(2).replaceAll("(?U)\\s+", " ").strip();
                fields.put(field.group(1).toLowerCase(Locale.ROOT), unquoted(value));
            }
        }
        return new FrontMatter(fields, requireNonNullElse(block.group(2), "").strip());
    }

    /** YAML's double quotes have JSON's escapes, and in its single quotes a quote is written twice. */
    private static String unquoted(String value) {
        Matcher quoted = QUOTED.matcher(value);
        if (!quoted.matches()) {
            return value;
        }
        return quoted.group(1).equals("'")
                ? quoted.group(2).replace("''", "'")
                : Json.parse('"' + quoted.group(2) + '"')
                        .asText(quoted.group(2))
                        .replaceAll("\\s+", " ")
                        .strip();
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(fields.get(name)).filter(value -> !value.isEmpty());
    }
}
