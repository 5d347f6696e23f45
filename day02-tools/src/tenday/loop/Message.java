package tenday.loop;

import java.util.List;

/** One immutable entry in a conversation. */
public sealed interface Message {
    String text();

    /** Who speaks, in the protocol's words. */
    default String role() {
        return "user";
    }

    record SystemPrompt(String text) implements Message {
        @Override
        public String role() {
            return "system";
        }
    }

    record User(String text) implements Message {}

    /** Words from the harness. The model gets them as the user's; our own code can tell the two apart. */
    record Note(String text) implements Message {}

    /**
     * What the model said.
     *
     * @param opaque a JSON object of fields that the provider wants back unchanged, such as its reasoning
     */
    record Assistant(String text, List<ToolCall> calls, String opaque) implements Message {
        public Assistant {
            calls = List.copyOf(calls);
        }

        @Override
        public String role() {
            return "assistant";
        }
    }

    /** What came of one call. */
    record Result(String callId, String text, boolean failed) implements Message {
        @Override
        public String role() {
            return "tool";
        }
    }
}
