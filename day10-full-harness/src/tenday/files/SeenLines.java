package tenday.files;

import java.util.BitSet;

/** Which lines of one version of a file the model has been shown in full. */
final class SeenLines {
    private final BitSet lines = new BitSet();
    private long count = Long.MAX_VALUE;

    synchronized void add(BitSet shown) {
        lines.or(shown);
    }

    synchronized void endsAfter(long lastLine) {
        count = lastLine;
    }

    /** Zero if there is none. */
    synchronized int firstUnseen() {
        int line = lines.nextClearBit(1);
        return line > count ? 0 : line;
    }
}
