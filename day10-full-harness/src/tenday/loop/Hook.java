package tenday.loop;

import tenday.run.Stop;

/** A say in the loop. Both methods may edit the conversation, or end the run by throwing {@link Stop}. */
public interface Hook {
    /** Called before each request. Steps count from 1. */
    default void beforeStep(int step, Conversation conversation) throws Stop, InterruptedException {}

    /** Called when the model answers. To make it go on, add a note that says why and return false. */
    default boolean accepts(Reply answer, Conversation conversation) throws Stop, InterruptedException {
        return true;
    }
}
