package tenday.classroom.chat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import tenday.text.Json;

/** A call of the model's. The arguments are text, since they need not be valid JSON. */
public record ToolCall(String id, String name, String arguments) {

    /** Takes the arguments as name, value, name, value. */
    public static ToolCall of(String id, String name, Object... arguments) {
        ObjectNode json = Json.object();
        for (int i = 0; i < arguments.length; i += 2) {
            json.putPOJO(arguments[i].toString(), arguments[i + 1]);
        }
        return new ToolCall(id, name, json.toString());
    }
}
