package tenday.permissions;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.ArrayList;
import java.util.List;

/** Compares two texts for a person to read. */
public final class Diff {
    private Diff() {}

    /** The hunks of a unified diff, with this many unchanged lines around each change. */
    public static List<String> hunks(List<String> old, List<String> now, int context) {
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
