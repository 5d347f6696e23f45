package tenday.classroom;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts pieces out of formatted Java source. It goes by names and indentation, so the source needs no markers. */
public final class Excerpts {
    private Excerpts() {}

    /** The named methods with their comments or, with no names, the file from after its imports. */
    public static String code(Path file, List<String> methods) throws IOException {
        List<String> lines = body(file);
        if (methods.isEmpty()) {
            return String.join("\n", lines);
        }
        StringJoiner pieces = new StringJoiner("\n");
        for (String name : methods) {
            int first = IntStream.range(0, lines.size())
                    .filter(i -> lines.get(i).matches(" {4}\\w[^=(]* " + Pattern.quote(name) + "\\(.*"))
                    .findFirst()
                    .orElseThrow(() -> new IOException(file + " has no method named " + name + "."));
            int last = first + lines.subList(first, lines.size()).indexOf("    }");
            while (lines.get(first - 1).matches(" +[/*@].*")) {
                first--;
            }
            pieces.add(String.join("\n", lines.subList(first, last + 1)).indent(-4));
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
