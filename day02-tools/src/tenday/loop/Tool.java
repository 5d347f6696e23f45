package tenday.loop;

/** A description for the model, and a function for us. */
public interface Tool {
    ToolSpec spec();

    /**
     * Returns the text for the model.
     *
     * @throws ToolException if the call cannot be carried out as asked
     */
    String run(Arguments arguments) throws Exception;

    /** A call that changes nothing may run beside others, on another thread. */
    default boolean readOnly(Arguments arguments) {
        return false;
    }
}
