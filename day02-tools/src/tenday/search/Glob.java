package tenday.search;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.Optional;

/** A pattern for paths, as .gitignore has them. One without a slash matches a name at any depth. */
public final class Glob {
    private final Pattern pattern;

    private Glob(Pattern pattern) {
        this.pattern = pattern;
    }

    /** Empty if the glob is malformed. With {@code braces}, {a,b} means either, as it does in a shell. */
    public static Optional<Glob> parse(String text, boolean braces) {
        if (text.length() > 1000) {
            return Optional.empty();
        }
        String glob = text.contains("/") ? text.replaceFirst("^/", "") : "**/" + text;
        StringBuilder regex = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < glob.length(); i++) {
            char c = glob.charAt(i);
            boolean twoStars = glob.startsWith("**", i) && (i == 0 || glob.charAt(i - 1) == '/');
            int classEnd = c == '[' ? glob.indexOf(']', i + 2) : -1;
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
            }
        }
        try {
            return Optional.of(new Glob(Pattern.compile(regex.toString(), Pattern.DOTALL)));
        } catch (PatternSyntaxException e) {
            return Optional.empty();
        }
    }

    /** The path is relative, with forward slashes. */
    public boolean matches(String path) {
        return pattern.matches(path);
    }
}
