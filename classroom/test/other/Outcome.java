package other;

import other.Conversation.Snapshot;

/** A call's result, and the whole file that the model knows by it, if any. */
record Outcome(String text, Snapshot snapshot) {
    Outcome(String text) {
        this(text, Snapshot.NONE);
    }
}
