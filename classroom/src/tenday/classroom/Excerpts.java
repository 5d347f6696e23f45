package tenday.classroom;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Cuts pieces out of formatted Java source. It goes by names and indentation, so the source needs no markers. */
public final class Excerpts {
    private Excerpts() {}

    /** The named {@link Members} with their comments or, with no names, the file from after its imports. */
    public static String code(Path file, List<String> names) throws IOException {
        List<String> lines = body(file);
        if (names.isEmpty()) {
            return String.join("\n", lines);
        }
        Map<String, List<String>> members = Members.of(lines);
        StringJoiner pieces = new StringJoiner("\n");
        for (String name : names) {
            List<String> member = members.getOrDefault(name + "()", members.get(name));
            if (member == null) {
                throw new IOException(file + " has no member named " + name + ".");
            }
            pieces.add(String.join("\n", member) + "\n");
        }
        return pieces.toString();
    }

    public static String diff(Path before, Path after) throws IOException {
        List<String> old = withoutTitle(before);
        List<String> diff =
                UnifiedDiffUtils.generateUnifiedDiff("", "", old, DiffUtils.diff(old, withoutTitle(after)), 2);
        return diff.stream()
                .skip(3)
                .map(line -> line.startsWith("@@") ? " ..." : line.stripTrailing())
                .collect(joining("\n"));
    }

    /** The title differs every day. */
    private static List<String> withoutTitle(Path file) throws IOException {
        return body(file).stream().filter(line -> !line.startsWith("/** Day ")).toList();
    }

    private static List<String> body(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("A lesson shows " + file.normalize() + ", which does not exist.");
        }
        return Files.readAllLines(file).stream()
                .dropWhile(line -> line.matches("|//[A-Z].*|(package|import) .*"))
                .toList();
    }
}
