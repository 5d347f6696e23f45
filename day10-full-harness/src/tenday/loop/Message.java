package tenday.loop;

import java.util.List;
import java.util.OptionalInt;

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
     * @param source tells one model from another, which must not be sent those fields; empty if unknown
     */
    record Assistant(String text, List<ToolCall> calls, String opaque, String source) implements Message {
        public Assistant {
            calls = List.copyOf(calls);
        }

        public Assistant(String text, List<ToolCall> calls, String opaque) {
            this(text, calls, opaque, "");
        }

        /** With no source, it is taken to be that model's own. */
        public boolean isFrom(String model) {
            return source.isEmpty() || source.equals(model);
        }

        @Override
        public String role() {
            return "assistant";
        }
    }

    /**
     * What came of one call.
     *
     * @param exitCode of the command that it ran, if it ran one
     */
    record Result(String callId, String text, boolean failed, OptionalInt exitCode) implements Message {
        public Result(String callId, String text, boolean failed) {
            this(callId, text, failed, OptionalInt.empty());
        }

        public Result withText(String other) {
            return new Result(callId, other, failed, exitCode);
        }

        @Override
        public String role() {
            return "tool";
        }
    }
}
