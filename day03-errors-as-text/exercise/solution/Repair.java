import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.text.Json;

/** Mends a call's arguments where there is only one thing that the model can have meant. That saves a round trip. */
public class Repair {
    /**
     * Mends arguments that are inside a Markdown fence, arguments that were encoded twice, and a whole number or a
     * boolean in quotes where the schema wants that type. Whatever else is wrong is left for the error text:
     * a number too large for a long, for one, and any call that was cut off.
     */
    public static ToolCall of(ToolCall call, ToolSpec tool) {
        JsonNode json = Json.parse(call.arguments().replaceFirst("(?s)^\\s*```\\w*\\s*(.*)```\\s*$", "$1"));
        if (call.cutOff() || !((json.isTextual() ? Json.parse(json.asText()) : json) instanceof ObjectNode arguments)) {
            return call;
        }
        for (var field : tool.parameters().path("properties").properties()) {
            JsonNode given = arguments.path(field.getKey());
            String type = field.getValue().path("type").asText();
            if (given.isTextual() && type.equals("integer") && given.asText().matches("-?\\d{1,18}")) {
                arguments.put(field.getKey(), Long.parseLong(given.asText()));
            } else if (given.isTextual()
                    && type.equals("boolean")
                    && given.asText().matches("true|false")) {
                arguments.put(field.getKey(), given.asText().equals("true"));
            }
        }
        return arguments.equals(call.json())
                ? call
                : new ToolCall(call.id(), call.name(), arguments.toString(), false, call.opaque());
    }
}
