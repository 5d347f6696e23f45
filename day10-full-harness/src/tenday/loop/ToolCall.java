package tenday.loop;

import com.fasterxml.jackson.databind.JsonNode;
import tenday.text.Json;

/**
 * The model's request to run a tool.
 *
 * @param arguments as the model wrote them, which may not be JSON
 * @param cutOff whether the reply hit the length limit, so that even valid JSON may be incomplete
 * @param opaque a JSON object of fields that the provider wants back unchanged, such as a signature
 */
public record ToolCall(String id, String name, String arguments, boolean cutOff, String opaque) {
    /** The arguments as a tree, or a missing node if they are not JSON. */
    public JsonNode json() {
        return Json.parse(arguments);
    }
}
