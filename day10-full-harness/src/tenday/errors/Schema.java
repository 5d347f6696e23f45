package tenday.errors;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tenday.text.Text;

/** Checks arguments against the everyday part of JSON Schema. Keywords that it does not know are left to the tool. */
final class Schema {
    private static final int MAX_PROBLEMS = 12;

    private Schema() {}

    /** All the problems at once: each one held back would cost another round trip. */
    static List<String> problems(JsonNode arguments, JsonNode schema) {
        if (!arguments.isObject()) {
            return List.of("they must be a JSON object, not " + show(arguments));
        }
        List<String> problems = new ArrayList<>();
        check("", arguments, schema, problems);
        return problems.subList(0, Math.min(problems.size(), MAX_PROBLEMS));
    }

    /** Such as {"path": string, "offset"?: integer}. */
    static String outline(JsonNode schema) {
        return schema.path("properties")
                .propertyStream()
                .map(field -> "\"" + field.getKey() + (required(schema).contains(field.getKey()) ? "\": " : "\"?: ")
                        + field.getValue().path("type").asText("any"))
                .collect(joining(", ", "{", "}"));
    }

    private static void check(String name, JsonNode value, JsonNode schema, List<String> problems) {
        String type = schema.path("type").asText();
        if (!hasType(value, type)) {
            problems.add("\"" + name + "\" must be of type " + type + ", not " + show(value));
        } else if (schema.has("enum") && schema.path("enum").valueStream().noneMatch(value::equals)) {
            problems.add("\"" + name + "\" must be one of " + schema.path("enum"));
        } else if (value.isNumber() && value.asDouble() < schema.path("minimum").asDouble(Double.NEGATIVE_INFINITY)) {
            problems.add("\"" + name + "\" must be at least " + schema.path("minimum"));
        } else if (value.isNumber() && value.asDouble() > schema.path("maximum").asDouble(Double.POSITIVE_INFINITY)) {
            problems.add("\"" + name + "\" must be at most " + schema.path("maximum"));
        } else if (value.isObject()) {
            checkFields(name.isEmpty() ? "" : name + ".", value, schema, problems);
        } else {
            for (int i = 0; i < value.size(); i++) {
                check(name + "[" + i + "]", value.path(i), schema.path("items"), problems);
            }
        }
    }

    private static void checkFields(String prefix, JsonNode object, JsonNode schema, List<String> problems) {
        List<String> required = required(schema);
        required.stream()
                .filter(name -> !object.has(name))
                .forEach(name -> problems.add("\"" + prefix + name + "\" is missing"));
        List<String> known = schema.path("properties")
                .propertyStream()
                .map(Map.Entry::getKey)
                .toList();
        boolean open = takesOthers(schema);
        for (var field : object.properties()) {
            String name = field.getKey();
            if (!known.contains(name) && !open) { // Ignoring "replaceAll" would quietly do something else.
                problems.add(
                        "\"" + prefix + Text.shorten(name, 60) + "\" is unknown." + Nearest.suggestion(name, known));
            } else if (!field.getValue().isNull() || required.contains(name)) { // Models write null for "not given".
                check(prefix + name, field.getValue(), schema.path("properties").path(name), problems);
            }
        }
    }

    static boolean takesOthers(JsonNode schema) {
        JsonNode others = schema.path("additionalProperties");
        return !schema.has("properties") || others.isObject() || others.asBoolean();
    }

    static boolean hasType(JsonNode value, String type) {
        return switch (type) {
            case "string" -> value.isTextual();
            case "integer" -> value.canConvertToExactIntegral();
            case "number" -> value.isNumber();
            case "boolean" -> value.isBoolean();
            case "array" -> value.isArray();
            case "object" -> value.isObject();
            default -> true;
        };
    }

    static List<String> required(JsonNode schema) {
        return schema.path("required").valueStream().map(JsonNode::asText).toList();
    }

    private static String show(JsonNode value) {
        return Text.shorten(value.toString(), 60);
    }
}
