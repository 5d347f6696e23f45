package release;

/** A version such as 1.9 or 2.0.1. */
public record Version(String text) {
    public boolean isNewerThan(Version other) {
        return text.compareTo(other.text) > 0;
    }
}
