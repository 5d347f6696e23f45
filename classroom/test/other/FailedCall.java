package other;

/** A call that could not be carried out. Its words are for the model. */
final class FailedCall extends RuntimeException {
    private static final long serialVersionUID = 1;

    FailedCall(String why) {
        super(why);
    }
}
