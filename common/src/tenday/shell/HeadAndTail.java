package tenday.shell;

import tenday.text.Text;

/** Keeps the start of the output, which says what ran, and the end, which says how it went. */
public final class HeadAndTail implements Output {
    private static final int HEAD = 4_000;
    private static final int TAIL = 8_000;
    public static final int LIMIT = HEAD + TAIL;

    private final StringBuilder kept = new StringBuilder();
    private int head = HEAD;
    private long dropped;

    @Override
    public synchronized void append(String piece) {
        kept.append(piece);
        if (kept.length() > LIMIT) {
            int tail = kept.length() - TAIL;
            head -= dropped == 0 && Character.isLowSurrogate(kept.charAt(head)) ? 1 : 0;
            tail += Character.isLowSurrogate(kept.charAt(tail)) ? 1 : 0;
            dropped += tail - head;
            kept.delete(head, tail);
        }
    }

    @Override
    public synchronized String finish() {
        if (dropped == 0) {
            return kept.toString();
        }
        return kept.substring(0, head) + "\n[… " + Text.count(dropped, "character") + " left out …]\n"
                + kept.substring(head);
    }
}
