package tenday.search;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A pattern for paths, as .gitignore has them. One without a slash matches a name at any depth. */
public final class Glob {
    private final Pattern pattern;

    // The plain text in a glob rules out most paths, far more quickly than the pattern does.
    private final String end;
    private final String longestText;
    final long pairs;

    private Glob(Pattern pattern, List<String> texts) {
        this.pattern = pattern;
        end = texts.get(texts.size() - 1);
        longestText = Collections.max(texts, Comparator.comparing(String::length));
        pairs = texts.stream().mapToLong(Glob::pairsIn).reduce(0, (some, more) -> some | more);
    }

    /** Empty if the glob is malformed. With {@code braces}, {a,b} means either, as it does in a shell. */
    public static Optional<Glob> parse(String text, boolean braces) {
        if (text.length() > 1000) {
            return Optional.empty();
        }
        String glob = text.contains("/") ? text.replaceFirst("^/", "") : "**/" + text;
        StringBuilder regex = new StringBuilder();
        int depth = 0;
        StringBuilder texts = new StringBuilder(); // With a NUL for all that is not plain text.
        for (int i = 0; i < glob.length(); i++) {
            char c = glob.charAt(i);
            boolean twoStars = glob.startsWith("**", i) && (i == 0 || glob.charAt(i - 1) == '/');
            int classEnd = c == '[' ? endOfClass(glob, i) : -1;
            char plain = '\0';
            if (twoStars && glob.startsWith("**/", i)) {
                regex.append("(?:.*/)?");
                i += 2;
            } else if (twoStars && i + 2 == glob.length()) {
                regex.append(".*");
                i++;
            } else if (c == '*' || c == '?') {
                regex.append(c == '*' ? "[^/]*" : "[^/]");
            } else if (classEnd > 0) {
                regex.append(glob.substring(i, classEnd + 1).replaceFirst("^\\[[!^]", "[^/"));
                i = classEnd;
            } else if (braces && (c == '{' || (depth > 0 && (c == ',' || c == '}')))) {
                depth += c == '{' ? 1 : c == '}' ? -1 : 0;
                regex.append(c == '{' ? "(?:" : c == ',' ? "|" : ")");
            } else {
                i += c == '\\' && i + 1 < glob.length() ? 1 : 0;
                regex.append(Pattern.quote(glob.substring(i, i + 1)));
                plain = depth == 0 ? glob.charAt(i) : '\0';
            }
            texts.append(plain);
        }
        try {
            return Optional.of(new Glob(
                    Pattern.compile(regex.toString(), Pattern.DOTALL),
                    List.of(texts.toString().split("\0", -1))));
        } catch (PatternSyntaxException e) {
            return Optional.empty();
        }
    }

    /** The ] of a named set, as in [[:digit:]], does not end it. */
    private static int endOfClass(String glob, int start) {
        int end = glob.indexOf(']', start + 2);
        while (end > 0 && glob.substring(start + 1, end).matches("(?s).*\\[:[a-z]+:")) {
            end = glob.indexOf(']', end + 1);
        }
        return end;
    }

    /** The path is relative, with forward slashes. */
    public boolean matches(String path) {
        return path.endsWith(end) && path.contains(longestText) && pattern.matches(path);
    }

    /** A bit for each pair of neighbouring characters. A path that matches a glob has all of the glob's bits. */
    static long pairsIn(String text) {
        long bits = 0;
        for (int i = 1; i < text.length(); i++) {
            bits |= 1L << ((text.charAt(i - 1) * 11 + text.charAt(i)) % 64);
        }
        return bits;
    }
}
