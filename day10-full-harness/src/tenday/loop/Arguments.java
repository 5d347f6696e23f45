package tenday.loop;

import com.fasterxml.jackson.databind.JsonNode;

/** A call's arguments. A model can send anything, so each one is checked as it is read. */
public record Arguments(String callId, JsonNode json) {
    public Arguments(ToolCall call) {
        this(call.id(), call.json());
    }

    /** A string that must be there. The exception tells the model what to send. */
    public String text(String name) throws ToolException {
        require(json.path(name).isTextual(), name, "a string");
        return json.path(name).asText();
    }

    /** A string that may be missing or null. */
    public String text(String name, String otherwise) throws ToolException {
        return json.hasNonNull(name) ? text(name) : otherwise;
    }

    /** A whole number above 0 that may be missing or null. */
    public int positive(String name, int otherwise) throws ToolException {
        JsonNode value = json.path(name);
        require(
                !json.hasNonNull(name) || (value.canConvertToExactIntegral() && value.asDouble() >= 1),
                name,
                "a whole number above 0");
        return (int) value.asDouble(otherwise);
    }

    /** False if it is missing or null. */
    public boolean flag(String name) throws ToolException {
        require(!json.hasNonNull(name) || json.path(name).isBoolean(), name, "true or false");
        return json.path(name).asBoolean();
    }

    private static void require(boolean holds, String name, String expected) throws ToolException {
        if (!holds) {
            throw new ToolException("\"" + name + "\" must be " + expected + ".");
        }
    }
}
