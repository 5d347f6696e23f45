package tenday.classroom;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a formatted Java class into its members. The formatter's indentation shows where each starts. */
final class Members {
    private static final Pattern NAME =
            Pattern.compile("(?:record|class|interface|enum) (\\w+)|(\\w+\\()|(\\w+)(?: =|;)");
    static final String HEADING = "// ----";

    private Members() {}

    /**
     * Each member's lines, with its comment, by name: "FIELD", "method()" or "Type". A type is there in parts too, as
     * "Type.method()" and as "Type.fields", which starts with its declaration. Overloads go together.
     */
    static Map<String, List<String>> of(List<String> type) {
        Map<String, List<String>> own = directlyIn(type);
        Map<String, List<String>> all = new LinkedHashMap<>(own);
        own.forEach((name, lines) -> {
            if (name.matches("[A-Z][a-z]\\w*")) {
                List<String> fields = new ArrayList<>(lines.stream()
                        .takeWhile(line -> !line.startsWith("    ") || line.startsWith("     "))
                        .toList());
                directlyIn(lines).forEach((part, partLines) -> {
                    if (part.endsWith("()")) {
                        all.put(name + "." + part, partLines);
                    } else {
                        partLines.forEach(line -> fields.add("    " + line));
                    }
                });
                all.put(name + ".fields", fields);
            }
        });
        return all;
    }

    private static Map<String, List<String>> directlyIn(List<String> type) {
        Map<String, List<String>> members = new LinkedHashMap<>();
        List<String> waiting = new ArrayList<>(); // Comments and blank lines, until we know whose they are.
        List<String> current = new ArrayList<>();
        for (String indented : type) {
            if (!indented.isEmpty() && !indented.startsWith("    ")) {
                continue;
            }
            String line = indented.isEmpty() ? "" : indented.substring(4);
            Matcher name = NAME.matcher(line);
            if (line.isEmpty() || line.matches("(/|@| \\*).*")) {
                waiting.add(line);
                continue;
            }
            if (line.matches("[\\w<].*") && name.find()) {
                current = members.computeIfAbsent(
                        name.group(2) != null ? name.group(2) + ")" : requireNonNullElse(name.group(1), name.group(3)),
                        first -> new ArrayList<>());
                waiting.removeIf(before -> before.isEmpty() || before.startsWith(HEADING));
                if (!current.isEmpty()) {
                    current.add("");
                }
            }
            current.addAll(waiting);
            current.add(line);
            waiting.clear();
        }
        return members;
    }
}
