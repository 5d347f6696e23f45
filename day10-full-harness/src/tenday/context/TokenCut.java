package tenday.context;

import java.util.List;
import tenday.budget.Tokens;

/** Cuts text to a number of estimated tokens. */
final class TokenCut {
    private static final String GAP = "\n[… cut to fit the context window …]\n";

    private TokenCut() {}

    /** Keeps the start and the end. Only the mark of the gap can take it over the limit. */
    static String text(String text, long tokens) {
        long whole = Tokens.in(text);
        if (whole <= Math.max(tokens, Tokens.in(GAP))) {
            return text;
        }
        for (int half = (int) (text.length() * Math.max(0, tokens) / whole / 2); half > 0; half = half * 9 / 10) {
            int head = Character.isLowSurrogate(text.charAt(half)) ? half - 1 : half;
            int tail = text.length() - half + (Character.isLowSurrogate(text.charAt(text.length() - half)) ? 1 : 0);
            String cut = text.substring(0, head) + GAP + text.substring(tail);
            if (Tokens.in(cut) <= tokens) {
                return cut;
            }
        }
        return GAP;
    }

    /** The most tokens that each text may keep if all are to fit. What short ones do not need goes to long ones. */
    static long share(List<String> texts, long tokens) {
        long[] sizes = texts.stream().mapToLong(Tokens::in).sorted().toArray();
        long left = tokens;
        for (int i = 0; i < sizes.length; i++) {
            if (sizes[i] * (sizes.length - i) > left) {
                return left / (sizes.length - i);
            }
            left -= sizes[i];
        }
        return tokens;
    }
}
