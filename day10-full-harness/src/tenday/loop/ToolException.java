package tenday.loop;

/** A call that cannot be carried out as asked. The message says why, and what to do instead. */
public class ToolException extends Exception {
    public ToolException(String message) {
        super(message);
    }
}
