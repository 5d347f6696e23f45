package tenday.exam;

import tenday.shell.Output;

/** The end of an agent's output, where it says how the run ended. Long enough for a whole --json line. */
final class Tail implements Output {
    private static final int KEPT = 1_000_000;
    private final StringBuilder text = new StringBuilder();

    @Override
    public synchronized void append(String piece) {
        if (text.append(piece).length() > 2 * KEPT) {
            text.delete(0, text.length() - KEPT);
        }
    }

    @Override
    public synchronized String finish() {
        return text.toString();
    }
}
