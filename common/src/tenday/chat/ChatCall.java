package tenday.chat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import tenday.text.Json;

/** A call of the model's. The arguments are text, since they need not be valid JSON. */
public record ChatCall(String id, String name, String arguments) {

    /** Takes the arguments as name, value, name, value. */
    public static ChatCall of(String id, String name, Object... arguments) {
        ObjectNode json = Json.object();
        for (int i = 0; i < arguments.length; i += 2) {
            json.putPOJO(arguments[i].toString(), arguments[i + 1]);
        }
        return new ChatCall(id, name, json.toString());
    }

    public static ChatCall read(JsonNode call) {
        return new ChatCall(
                call.path("id").asText(""),
                call.at("/function/name").asText(""),
                argumentsIn(call.at("/function/arguments")));
    }

    /** Some servers send them as an object, and not as text. */
    public static String argumentsIn(JsonNode given) {
        return given.isContainerNode() ? given.toString() : given.asText("");
    }

    public static List<ChatCall> allIn(JsonNode message) {
        return message.path("tool_calls").valueStream().map(ChatCall::read).toList();
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object().put("id", id).put("type", "function");
        json.putObject("function").put("name", name).put("arguments", arguments);
        return json;
    }
}
