import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;

/** Mends a call's arguments where there is only one thing that the model can have meant. That saves a round trip. */
public class Repair {
    /**
     * Mends arguments that are inside a Markdown fence, arguments that were encoded twice, and a whole number or a
     * boolean in quotes where the schema wants that type. Whatever else is wrong is left for the error text:
     * a number too large for a long, for one, and any call that was cut off.
     */
    public static ToolCall of(ToolCall call, ToolSpec tool) {
        return call; // TODO
    }
}
