package tenday.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.stream.IntStream;
import tenday.text.Utf8;

/**
 * A file's bytes, for replacing some and keeping all the others. Each byte is held as one char, so nothing is
 * ever decoded or re-encoded. Matching ignores the difference between CRLF and LF.
 */
public final class EditableText {
    private final String bytes;
    private final String plain;

    public EditableText(byte[] content) {
        bytes = new String(content, ISO_8859_1);
        plain = bytes.replace("\r\n", "\n");
    }

    /** In a file that is not UTF-8, we know how to spell only ASCII. */
    public boolean canSpell(String text) {
        if (US_ASCII.newEncoder().canEncode(text)) {
            return true;
        }
        return UTF_8.newEncoder().canEncode(text) && isUtf8();
    }

    /** In GBK or Shift JIS, a byte that looks like a letter can be the second half of a character. */
    public boolean maySplitACharacter(int[] matches) {
        return IntStream.of(matches).anyMatch(at -> at > 0 && plain.charAt(at - 1) >= 0x80 && plain.charAt(at) >= '0')
                && !isUtf8();
    }

    private boolean isUtf8() {
        return Utf8.isValid(bytes.getBytes(ISO_8859_1));
    }

    /** Overlapping places count: "aa" is in "aaa" twice. */
    public boolean containsTwice(String text) {
        return Occurrences.of(plain(text), plain).cardinality() > 1;
    }

    /** Where each match starts, without overlaps. */
    public int[] find(String text) {
        String wanted = plain(text);
        BitSet starts = Occurrences.of(wanted, plain);
        return IntStream.iterate(starts.nextSetBit(0), at -> at >= 0, at -> starts.nextSetBit(at + wanted.length()))
                .toArray();
    }

    public long lineOf(int match) {
        return 1 + plain.chars().limit(match).filter(c -> c == '\n').count();
    }

    /** New lines get the ending of the line that they are put into. */
    public byte[] replace(int[] matches, String oldText, String newText) {
        int length = plain(oldText).length();
        String lf = plain(newText);
        String crlf = lf.replace("\n", "\r\n");
        StringBuilder result = new StringBuilder();
        int lastEnding = bytes.lastIndexOf('\n');
        int ending = -1;
        int done = 0;
        int plainDone = 0;
        for (int match : matches) {
            int start = advance(done, match - plainDone);
            if (ending < start) {
                ending = start > lastEnding ? lastEnding : bytes.indexOf('\n', start);
            }
            result.append(bytes, done, start).append(bytes.startsWith("\r\n", ending - 1) ? crlf : lf);
            done = advance(start, length);
            plainDone = match + length;
        }
        return result.append(bytes, done, bytes.length()).toString().getBytes(ISO_8859_1);
    }

    /** Moves on by this many plain chars, of which a CRLF is one. */
    private int advance(int from, int count) {
        int at = from;
        for (int i = 0; i < count; i++) {
            at += bytes.startsWith("\r\n", at) ? 2 : 1;
        }
        return at;
    }

    private static String plain(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1).replace("\r\n", "\n");
    }
}
