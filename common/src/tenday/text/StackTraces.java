package tenday.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Shortens what a program wrote to standard error, so that an exception keeps its message and the program's own lines. */
public final class StackTraces {
    private static final int LINES = 12;
    private static final int OWN_FRAMES = 6;
    private static final Pattern FRAME = Pattern.compile("\\s+(at \\S.*|\\.\\.\\. \\d+ more)");
    private static final Pattern LIBRARY = Pattern.compile(
            "\\s+(at ((java|jdk|sun|com\\.sun|com\\.fasterxml|tenday\\.quick)\\.|.*\\(Unknown Source).*|\\.\\.\\..*)");

    private StackTraces() {}

    /** The last few lines, and before them the start of an exception that would otherwise be cut off. */
    public static String lastWords(String errors) {
        List<String> lines = withoutLibraryFrames(errors.strip().lines().toList());
        int start = Math.max(0, lines.size() - LINES);
        int thrown = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i)
                        .matches("(Exception in thread |([a-z]\\w*\\.)*[A-Z][\\w$]*(Exception|Error)\\b).*"))
                .max()
                .orElse(start);
        List<String> shown = new ArrayList<>(lines.subList(Math.min(start, thrown), lines.size()));
        if (shown.size() > 3 * LINES) {
            shown.subList(2 * LINES, shown.size() - LINES).clear();
            shown.add(2 * LINES, "…");
        }
        return shown.stream()
                .map(line -> Text.shorten(line, line.matches(".*(Exception|Error)\\b.*") ? 1_000 : 200))
                .collect(joining("\n"));
    }

    /** A frame that recurs is shown once. */
    private static List<String> withoutLibraryFrames(List<String> lines) {
        List<String> kept = new ArrayList<>();
        Set<String> frames = new HashSet<>();
        for (String line : lines) {
            if (!FRAME.matcher(line).matches()) {
                frames.clear();
                kept.add(line);
            } else if (!LIBRARY.matcher(line).matches() && frames.size() < OWN_FRAMES && frames.add(line)) {
                kept.add(line);
            }
        }
        return kept;
    }
}
