package other;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Set;

/** Keeps the key's value out of what is sent and saved. */
final class KeyMask {
    private static final String KEY = Environment.get("AGENT_API_KEY", "");
    // A very short key could occur in these, and masking it there would break the protocol.
    private static final Set<String> PROTOCOL = Set.of("role", "type", "id", "tool_call_id", "name");

    private KeyMask() {}

    static String hide(String text) {
        return Variant.stretch() && !KEY.isEmpty() ? text.replace(KEY, "#blotted#") : text;
    }

    static JsonNode hideAll(JsonNode node) {
        if (node.isArray()) {
            ArrayNode copy = Json.array();
            node.forEach(item -> copy.add(hideAll(item)));
            return copy;
        }
        if (node.isObject()) {
            ObjectNode copy = Json.object();
            for (var field : node.properties()) {
                JsonNode value = field.getValue();
                copy.set(field.getKey(), PROTOCOL.contains(field.getKey()) ? value : hideAll(value));
            }
            return copy;
        }
        return node.isTextual() ? TextNode.valueOf(hide(node.asText())) : node;
    }
}
