package tenday.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import tenday.text.Text;

/** What a search left out, so that "no matches" is never taken for "it is not there". */
final class Skipped {
    private static final int MAX_NAMES = 5;

    private final Map<String, Integer> counts = new LinkedHashMap<>();
    private final Map<String, List<String>> examples = new LinkedHashMap<>();

    void add(String why, String name) {
        if (counts.merge(why, 1, Integer::sum) <= MAX_NAMES) {
            examples.computeIfAbsent(why, first -> new ArrayList<>()).add(Text.shorten(name, 100));
        }
    }

    /** For files whose very names are not the model's to see. */
    void add(String why) {
        counts.merge(why, 1, Integer::sum);
    }

    /** A line for each reason, each after a line break. */
    @Override
    public String toString() {
        StringJoiner lines = new StringJoiner("");
        counts.forEach((why, count) -> lines.add("\n[skipped " + count + " " + why + names(why, count) + "]"));
        return lines.toString();
    }

    private String names(String why, int count) {
        List<String> names = examples.get(why);
        return names == null ? "" : ": " + String.join(", ", names) + (count > MAX_NAMES ? ", …" : "");
    }
}
