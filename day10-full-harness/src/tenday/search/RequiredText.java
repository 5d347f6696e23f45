package tenday.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Plain text without which a valid RE2 pattern cannot match. Looking for it is far quicker than matching, so a search
 * passes over what lacks it. Where there is any doubt, nothing is required.
 */
public final class RequiredText {
    private static final Pattern FLAGS = Pattern.compile("(\\(\\?[imsU]+\\))?");
    private static final Pattern TOKEN = Pattern.compile("(?s)(?:(?<open>\\((?:\\?:)?(?!\\?))|(?<close>\\))|(?<or>\\|)"
            + "|(?<text>\\\\\\p{Punct}|[ -~&&[^\\\\\\[(){*+?.^$]])"
            + "|\\[\\^?+\\]?+(?:\\[:\\^?[a-z]+:\\]|\\\\[^pPxQ]|(?!\\[:)[^\\]\\\\])*+\\]|\\\\[dDsSwWbBtnrAz]|[.^$]|[^ -~])"
            + "(?<repeat>(?:[*+?]|\\{\\d+,?\\d*\\})*+)");
    private static final List<String> NOTHING = List.of("");

    private final boolean ignoresCase;
    private final Matcher token;
    private final List<String> choices;

    public RequiredText(String pattern) {
        String rest = FLAGS.matcher(pattern).replaceFirst("");
        ignoresCase = pattern.substring(0, pattern.length() - rest.length()).contains("i");
        token = TOKEN.matcher(rest);
        boolean understood = token.replaceAll("").isEmpty();
        token.reset();
        choices = understood ? alternatives().stream().map(this::fold).toList() : NOTHING;
    }

    /** Reads up to the end of a group. A match has at least one of the texts. */
    private List<String> alternatives() {
        List<String> all = new ArrayList<>();
        List<String> best = NOTHING;
        String run = "";
        while (token.find() && token.group("close") == null) {
            String text = token.group("text");
            if (token.group("or") != null) {
                all.addAll(best);
                best = NOTHING;
                run = "";
                continue;
            }
            List<String> inner = token.group("open") == null ? NOTHING : alternatives();
            boolean once = token.group("repeat").isEmpty();
            run = once && text != null ? run + text.charAt(text.length() - 1) : "";
            List<String> found = once && text == null ? inner : List.of(run);
            best = shortest(found) > shortest(best) ? found : best;
        }
        all.addAll(best);
        return all;
    }

    private static int shortest(List<String> texts) {
        return texts.stream().mapToInt(String::length).min().orElse(0);
    }

    /** To RE2 the long s is a case of s, though it is lower case already. */
    private String fold(String text) {
        return ignoresCase ? text.toLowerCase(Locale.ROOT).replace('\u017F', 's') : text;
    }

    /** False only if the pattern matches no part of this. */
    public boolean mayBeIn(String text) {
        String folded = fold(text);
        for (String choice : choices) {
            if (folded.contains(choice)) {
                return true;
            }
        }
        return false;
    }
}
