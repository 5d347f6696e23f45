package tenday.loop;

/** What one request brought back. */
public record Reply(Message.Assistant message, Finish finish, Usage usage) {
    /** Why the model stopped writing. */
    public enum Finish {
        STOP,
        TOOL_CALLS,
        LENGTH,
        OTHER
    }
}
