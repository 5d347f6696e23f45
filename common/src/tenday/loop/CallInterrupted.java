package tenday.loop;

import org.jspecify.annotations.NullMarked;

/** A call was cancelled, and had already said this much. */
@NullMarked
public final class CallInterrupted extends InterruptedException {
    private final String soFar;

    public CallInterrupted(String soFar) {
        this.soFar = soFar;
    }

    public String soFar() {
        return soFar;
    }
}
