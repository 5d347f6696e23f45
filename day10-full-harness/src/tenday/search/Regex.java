package tenday.search;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import tenday.loop.ToolException;

/** Patterns from the model. RE2 matches in linear time, where java.util.regex can take for ever on (a+)+$. */
public final class Regex {
    private static final int MAX_LENGTH = 1000;
    private static final int MAX_REPEATS = 1000;
    private static final Pattern REPEAT = Pattern.compile("(\\)?)\\{(?:\\d*,)?(\\d{1,4}),?\\}");
    private static final Pattern IGNORES_CASE = Pattern.compile("\\(\\?[msU]*i");
    // RE2/J never finishes folding the case of U+1C80 to U+1C88, alone or inside a range.
    private static final Pattern UNFOLDABLE =
            Pattern.compile("\\\\x\\{|[\\x{1C80}-\\x{1C88}]|[\\x00-\\x{1C7F}]-\\\\?[^\\x00-\\x{1C88}]");

    private Regex() {}

    public static Pattern compile(String pattern) throws ToolException {
        if (pattern.length() > MAX_LENGTH || repeats(pattern) > MAX_REPEATS) {
            throw new ToolException("The pattern is too long or has too many counted repeats. Use a simpler one.");
        }
        if (IGNORES_CASE.matcher(pattern).find() && UNFOLDABLE.matcher(pattern).find()) {
            throw new ToolException("(?i) cannot be used with these characters. Leave it out.");
        }
        try {
            return Pattern.compile(pattern);
        } catch (PatternSyntaxException e) {
            if (pattern.startsWith("*")) {
                throw new ToolException(
                        "pattern is a regular expression for the text inside files, not a file name. To find files by name, use ls or find in bash. To see a file, use read_file.");
            }
            throw new ToolException("The pattern is not valid: " + e.getDescription()
                    + ". Put \\ before a literal ( [ { * + or ?. Lookaround and backreferences are not supported.");
        }
    }

    /** Compiling spells out counted repeats, and nested ones multiply. This is an upper bound. */
    private static double repeats(String pattern) {
        double groups = 1;
        double largestSingle = 1;
        for (var repeat = REPEAT.matcher(pattern); repeat.find(); ) {
            int count = Math.max(1, Integer.parseInt(repeat.group(2)));
            groups *= repeat.group(1).isEmpty() ? 1 : count;
            largestSingle = Math.max(largestSingle, repeat.group(1).isEmpty() ? count : 1);
        }
        return groups * largestSingle;
    }
}
