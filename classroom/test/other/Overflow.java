package other;

/** A request was more than the model can read. */
final class Overflow extends Exception {
    private static final long serialVersionUID = 1;

    /** The best guess at the real window, in tokens. */
    final int window;

    Overflow(String why, int window) {
        super(why);
        this.window = window;
    }
}
