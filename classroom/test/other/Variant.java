package other;

/** Which agent this is: how far through the course (OTHER_DAY), and how it chose (OTHER_CHOICES). */
final class Variant {
    private static final int DAY = Integer.parseInt(Environment.get("OTHER_DAY", "10"));
    private static final boolean MOST =
            Environment.get("OTHER_CHOICES", "least").equals("most");

    private Variant() {}

    static boolean since(int day) {
        return DAY >= day;
    }

    static boolean stretch() {
        return DAY >= 11;
    }

    static boolean most() {
        return MOST;
    }

    /** Marks a place where a stage's text leaves the choice open. */
    static <T> T pick(T least, T most) {
        return MOST ? most : least;
    }
}
