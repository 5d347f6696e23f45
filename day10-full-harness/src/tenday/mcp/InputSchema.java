package tenday.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;

/** Makes a server's schema one that providers take, since a single bad one fails every request. It only ever loosens. */
final class InputSchema {
    private static final List<String> BRANCHES = List.of("anyOf", "oneOf", "allOf");

    private InputSchema() {}

    /** Returns the keywords that it had to take out. */
    static List<String> adapt(ObjectNode schema) {
        List<String> refused = Stream.concat(BRANCHES.stream(), Stream.of("enum", "not", "const"))
                .filter(schema::has)
                .toList();
        schema.put("type", "object");
        if (!schema.path("properties").isObject()) {
            schema.putObject("properties");
        }
        ObjectNode fromBranches = schema.objectNode();
        collectFields(schema, schema, fromBranches);
        fromBranches.forEachEntry(schema.withObjectProperty("properties")::putIfAbsent);
        schema.remove(refused);
        loosen(schema);
        return refused;
    }

    /** A field that the branches describe in different ways may be either. */
    private static void collectFields(JsonNode schema, JsonNode root, ObjectNode fields) {
        for (String keyword : BRANCHES) {
            for (JsonNode branch : schema.path(keyword)) {
                String reference = branch.path("$ref").asText();
                JsonNode meant = reference.startsWith("#/") ? root.at(reference.substring(1)) : branch;
                meant.path("properties").forEachEntry((name, field) -> {
                    JsonNode known = fields.putIfAbsent(name, field);
                    if (known != null && !known.equals(field)) {
                        fields.putObject(name).putArray("anyOf").add(known).add(field);
                    }
                });
                collectFields(branch, root, fields);
            }
        }
    }

    private static void loosen(JsonNode schema) {
        if (schema instanceof ObjectNode object) {
            // CallCheck refuses arguments that a schema does not list. JSON Schema itself lets them pass.
            if (object.has("properties") && !object.has("additionalProperties")) {
                object.put("additionalProperties", true);
            }
            if (object.path("type").asText().equals("array") && !object.has("items")) { // OpenAI insists.
                object.putObject("items");
            }
            object.path("properties").forEach(InputSchema::loosen);
            loosen(object.path("items"));
        }
    }
}
