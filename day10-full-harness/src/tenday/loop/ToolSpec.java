package tenday.loop;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import tenday.text.Json;

/**
 * Describes a tool. The first three parts are all that the model knows of it. They are sent with every request, so they
 * are part of the prompt.
 *
 * @param parameters a JSON Schema, not to be modified
 * @param accesses what a call touches, which is for the harness alone
 */
public record ToolSpec(String name, String description, JsonNode parameters, Access.Declaration accesses) {
    public ToolSpec(String name, String description, JsonNode parameters) {
        this(name, description, parameters, Access.Declaration.NONE);
    }

    /** The same tool, saying which files each call reads and writes. Its word is taken, so it must name them all. */
    public ToolSpec declaring(Access.Declaration declaration) {
        return new ToolSpec(name, description, parameters, declaration);
    }

    /** The parameters must be a JSON object, or this throws {@link IllegalArgumentException}. */
    public static ToolSpec of(String name, String description, String parameters) {
        if (!(Json.parse(parameters) instanceof ObjectNode schema)) {
            throw new IllegalArgumentException("The parameters of " + name + " are not a JSON object.");
        }
        return new ToolSpec(name, description.strip().replace('\n', ' '), schema);
    }
}
