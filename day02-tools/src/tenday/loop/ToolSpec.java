package tenday.loop;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import tenday.text.Json;

/**
 * All that the model knows about a tool. It is sent with every request, so it is part of the prompt.
 *
 * @param parameters a JSON Schema, not to be modified
 */
public record ToolSpec(String name, String description, JsonNode parameters) {
    public static ToolSpec of(String name, String description, String parameters) {
        if (!(Json.parse(parameters) instanceof ObjectNode schema)) {
            throw new IllegalArgumentException("The parameters of " + name + " are not a JSON object.");
        }
        return new ToolSpec(name, description.strip().replace('\n', ' '), schema);
    }
}
