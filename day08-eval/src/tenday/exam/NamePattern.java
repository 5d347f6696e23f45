package tenday.exam;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import tenday.run.Stop;

/** What --only takes. */
final class NamePattern {
    private NamePattern() {}

    /** Tests the last name of a path. */
    static Predicate<Path> parse(String glob) throws Stop {
        try {
            PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob);
            return path -> matcher.matches(path.getFileName());
        } catch (PatternSyntaxException e) {
            throw Stop.usage("--only takes a pattern such as 'java-*' or '{a,b}'.");
        }
    }
}
