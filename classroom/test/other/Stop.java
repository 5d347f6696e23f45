package other;

/** Ends a run, with the words and the exit code for the user. */
final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int exitCode;

    private Stop(int exitCode, String why) {
        super(why);
        this.exitCode = exitCode;
    }

    static Stop failure(String why) {
        return new Stop(1, why);
    }

    static Stop misuse(String why) {
        return new Stop(2, why);
    }

    static Stop limit(String why) {
        return new Stop(3, why);
    }
}
