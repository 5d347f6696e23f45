package tenday.permissions;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares two texts for a person to read. */
public final class Diff {
    /** A text with more lines is not worth the memory to compare. */
    static final int MAX_LINES = 200_000;

    private Diff() {}

    /** The hunks of a unified diff, with this many unchanged lines around each change. Empty if that would cost too much. */
    public static Optional<List<String>> between(String before, String after, int context) {
        if (Math.max(lines(before).count(), lines(after).count()) > MAX_LINES) {
            return Optional.empty();
        }
        List<String> old = lines(before).toList();
        List<String> now = lines(after).toList();
        return isQuick(old, now) ? Optional.of(hunks(old, now, context)) : Optional.empty();
    }

    /** One at a time, since there may be millions. A carriage return stays in its line, to be seen. */
    static Stream<String> lines(String text) {
        return text.isEmpty() ? Stream.empty() : Pattern.compile("\n").splitAsStream(text);
    }

    /** Comparing takes time in proportion to the length times the number of differences. */
    private static boolean isQuick(List<String> old, List<String> now) {
        return old.isEmpty() || (old.size() + now.size()) * mostDifferences(old, now) <= 200_000_000;
    }

    /** An upper bound: the lines that differ from the one in their place, up to where the two end alike. */
    private static long mostDifferences(List<String> old, List<String> now) {
        int shorter = Math.min(old.size(), now.size());
        int tail = 0;
        while (tail < shorter && old.get(old.size() - 1 - tail).equals(now.get(now.size() - 1 - tail))) {
            tail++;
        }
        return Math.abs(old.size() - now.size())
                + 2
                        * IntStream.range(0, shorter - tail)
                                .filter(i -> !old.get(i).equals(now.get(i)))
                                .count();
    }

    private static List<String> hunks(List<String> old, List<String> now, int context) {
        var patch = DiffUtils.diff(old, now, new MyersDiffWithLinearSpace<>());
        List<String> lines = new ArrayList<>();
        int firstAdded = 0;
        for (String line : UnifiedDiffUtils.generateUnifiedDiff("", "", old, patch, context).stream()
                .skip(2)
                .toList()) {
            // This algorithm needs little memory, but may put the new lines before the old.
            lines.add(line.startsWith("-") ? firstAdded++ : lines.size(), line);
            firstAdded = line.startsWith("-") || line.startsWith("+") ? firstAdded : lines.size();
        }
        return lines;
    }
}
