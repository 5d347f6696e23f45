package tenday.loop;

import static java.util.Objects.requireNonNull;

import java.util.Optional;

/** A description for the model, and a function for us. Loops may share a tool, so it must be safe for threads. */
public interface Tool {
    /** The same each time. */
    ToolSpec spec();

    /**
     * Returns the text for the model, which pays for all of it. An interrupt means that the run is cancelled.
     *
     * @throws ToolException if the call cannot be carried out as asked
     */
    String run(Arguments arguments) throws Exception;

    /** What the loop calls. Override it to give more than text. */
    default Message.Result result(Arguments arguments) throws Exception {
        return new Message.Result(arguments.callId(), requireNonNull(run(arguments), "the tool returned null"), false);
    }

    /** What the call would make of its file, with nothing changed yet. It throws what running it would. */
    default Optional<FileEdit> preview(Arguments arguments) throws Exception {
        return Optional.empty();
    }

    /** A call that changes nothing may run beside others, on another thread. */
    default boolean readOnly(Arguments arguments) {
        return false;
    }
}
