package other;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tools that exist today, as the model is told about them. */
final class Catalogue {
    private final Map<String, ObjectNode> tools = new LinkedHashMap<>();

    Catalogue(boolean isParent) {
        define("bash", "Shell.", "Both streams come back, with the status.", "command");
        if (Variant.since(2)) {
            define("read_file", "Peek.", "Shows a file, with a number before each line.", "path");
            optional("read_file", "offset", "integer");
            optional("read_file", "limit", "integer");
            define("write_file", "Store.", "Peek at all of an old file first.", "path", "content");
            define("edit_file", "Swap.", "Trades one literal passage.", "path", "old_text", "new_text");
        }
        if (Variant.since(3)) {
            optional("bash", "timeout_seconds", "integer");
            optional("edit_file", "replace_all", "boolean");
        }
        if (Variant.since(7) && isParent) {
            define("task", "Errand.", "A helper who knows only your prompt reports back.", "prompt");
            optional("task", "read_only", "boolean");
        }
        if (Variant.stretch()) {
            define("move_file", "Shift.", "Never lands on something that exists.", "from", "to");
        }
    }

    List<String> names() {
        return List.copyOf(tools.keySet());
    }

    ArrayNode offered() {
        ArrayNode offered = Json.array();
        for (String name : Environment.smallModel() ? List.of("bash") : names()) {
            offered.addObject().put("type", "function").set("function", tools.get(name));
        }
        return offered;
    }

    private void define(String name, String brief, String more, String... required) {
        ObjectNode tool = Json.object().put("name", name);
        tool.put("description", Variant.pick(brief, brief + " " + more));
        ObjectNode parameters = tool.putObject("parameters").put("type", "object");
        ObjectNode properties = parameters.putObject("properties");
        for (String argument : required) {
            properties.putObject(argument).put("type", "string");
            if (Variant.most()) {
                parameters.withArrayProperty("required").add(argument);
            }
        }
        tools.put(name, tool);
    }

    private void optional(String tool, String argument, String type) {
        tools.get(tool).withObject("/parameters/properties").putObject(argument).put("type", type);
    }
}
