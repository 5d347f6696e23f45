package tenday.repl;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines of a command's output that say how it went. A build's last lines are only advice about the build tool. */
final class Excerpt {
    private static final int MAX_LINES = 8;
    private static final int MAX_CONTINUATION = 3;
    private static final Pattern PROBLEM = Pattern.compile(
            "^\\[(ERROR|FATAL)]|^e: |\\berror(\\[\\w+]| TS\\d+)?: |\\bFAILED\\b|^\\* What went wrong|^Exception in thread|^(--- )?FAIL\\b");
    private static final Pattern ADVICE = Pattern.compile(
            "^\\[ERROR]\\s*($|(-> )?\\[Help \\d]|To see the full|Re-run Maven|For more information|After correcting|mvn <args>"
                    + "|(Please refer to|See) .*(test results|dump files)|COMPILATION ERROR|(Failures|Errors): *$)|^\\* Try|^> Task |^BUILD FAILED");
    // Surefire reports each failure twice, and better the second time.
    private static final Pattern SUMMARY = Pattern.compile("^\\[ERROR] (Failures|Errors): *$");

    private Excerpt() {}

    /** The count of tests and the verdict of a build that went well. Empty if this is no such build. */
    static List<String> success(List<String> lines) {
        Optional<String> verdict = last(lines, "(\\[INFO] )?BUILD SUCCESS.*");
        return verdict.isEmpty()
                ? List.of()
                : Stream.concat(last(lines, "\\[\\w+] Tests run: .*").stream(), verdict.stream())
                        .toList();
    }

    private static Optional<String> last(List<String> lines, String regex) {
        return lines.stream().filter(Pattern.compile(regex).asMatchPredicate()).reduce((earlier, later) -> later);
    }

    /** Empty if no line stands out. */
    static List<String> problems(List<String> lines) {
        int start = IntStream.range(0, lines.size())
                .filter(i -> SUMMARY.matcher(lines.get(i)).find())
                .findFirst()
                .orElse(0);
        Set<String> found = new LinkedHashSet<>();
        int mayFollow = 0;
        for (String line : lines.subList(start, lines.size())) {
            boolean isProblem = PROBLEM.matcher(line).find();
            if (ADVICE.matcher(line).find() || (!isProblem && line.startsWith("["))) {
                mayFollow = 0;
            } else if (found.size() < MAX_LINES && !line.isBlank() && (isProblem || mayFollow-- > 0)) {
                found.add(line.replaceFirst("^\\[ERROR] ", "").stripTrailing());
                mayFollow = isProblem ? MAX_CONTINUATION : mayFollow;
            }
        }
        return List.copyOf(found);
    }
}
