package tenday.loop;

/** A call was cancelled, and had already said this much. */
public final class CallInterrupted extends InterruptedException {
    private final String soFar;

    public CallInterrupted(String soFar) {
        this.soFar = soFar;
    }

    public String soFar() {
        return soFar;
    }
}
