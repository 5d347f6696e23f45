package tenday.errors;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;

/** Rewrites arguments that miss the schema but can mean only one thing. A small model cannot mend them when told to. */
final class PlainMeaning {
    // Words for a person to read. Any other unknown field, such as "append", may be meant to change what the tool does.
    private static final Set<String> REMARKS = Set.of(
            "description", "explanation", "reason", "reasoning", "justification", "purpose", "thought", "comment");

    private PlainMeaning() {}

    static ToolCall of(ToolCall call, List<ToolSpec> tools) {
        JsonNode given = ExactJson.parse(call.arguments());
        JsonNode meant = tools.stream()
                .filter(tool -> tool.name().equals(call.name()))
                .findFirst()
                .map(tool -> mended(given.deepCopy(), tool.parameters()))
                .orElse(given);
        return meant.equals(given)
                ? call
                : new ToolCall(call.id(), call.name(), meant.toString(), call.cutOff(), call.opaque());
    }

    private static JsonNode mended(JsonNode given, JsonNode schema) {
        String type = schema.path("type").asText();
        JsonNode value = given;
        if (given.isTextual() && !Schema.hasType(given, type)) {
            JsonNode inside =
                    ExactJson.parse(type.equals("boolean") ? given.asText().toLowerCase(Locale.ROOT) : given.asText());
            value = Schema.hasType(inside, type) ? inside : given;
        }
        if (value instanceof ArrayNode list) {
            for (int i = 0; i < list.size(); i++) {
                list.set(i, mended(list.get(i), schema.path("items")));
            }
        } else if (value instanceof ObjectNode object) {
            object.propertyStream().map(field -> field.getKey()).toList().forEach(name -> mend(object, name, schema));
        }
        return value;
    }

    private static void mend(ObjectNode object, String name, JsonNode schema) {
        JsonNode wanted = schema.path("properties").path(name);
        JsonNode value = mended(object.get(name), wanted);
        boolean isRemark = wanted.isMissingNode() && !Schema.takesOthers(schema) && REMARKS.contains(name);
        // Where counting starts at 1, a 0 means "from the start" or "no limit of mine". The default is that.
        boolean meansDefault = value.isNumber()
                && value.asDouble() == 0
                && wanted.path("minimum").asInt() == 1
                && !Schema.required(schema).contains(name);
        boolean isJsonFile = name.equals("content")
                && value.isContainerNode()
                && wanted.path("type").asText().equals("string")
                && object.path("path").asText().matches("(?is).*\\.json");
        if (isRemark || meansDefault) {
            object.remove(name);
        } else if (isJsonFile) {
            object.put(name, value.toPrettyString().replace("\r\n", "\n") + "\n");
        } else {
            object.set(name, value);
        }
    }
}
