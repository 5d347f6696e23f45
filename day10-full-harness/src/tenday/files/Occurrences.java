package tenday.files;

import java.util.BitSet;

/** Knuth, Morris and Pratt's search. On repetitive text, indexOf takes the one length times the other: minutes. */
final class Occurrences {
    private Occurrences() {}

    /** Every place where {@code wanted} starts, overlapping ones too. */
    static BitSet of(String wanted, String text) {
        // After a mismatch with n chars matched, the last fallback[n] of them may still start an occurrence.
        int[] fallback = new int[wanted.length() + 1];
        for (int i = 1; i < wanted.length(); i++) {
            fallback[i + 1] = extend(fallback[i], wanted.charAt(i), wanted, fallback);
        }
        BitSet starts = new BitSet();
        int matched = 0;
        for (int i = 0; i < text.length(); i++) {
            matched = extend(matched, text.charAt(i), wanted, fallback);
            if (matched == wanted.length()) {
                starts.set(i + 1 - matched);
                matched = fallback[matched];
            }
        }
        return starts;
    }

    private static int extend(int matched, char next, String wanted, int[] fallback) {
        while (matched == wanted.length() || wanted.charAt(matched) != next) {
            if (matched == 0) {
                return 0;
            }
            matched = fallback[matched];
        }
        return matched + 1;
    }
}
