package tenday.errors;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Error;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.PathType;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tenday.text.Text;

/** Checks arguments against a tool's JSON Schema, and words the problems for the model. */
public final class Schema {
    private static final int MAX_PROBLEMS = 12;

    // A server's schema is a stranger's: it fetches nothing, and its patterns, which can take for ever, are left to the
    // tool.
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            registry -> registry.schemaLoader(loader -> loader.fetchRemoteResources(false))
                    .schemaRegistryConfig(SchemaRegistryConfig.builder()
                            .pathType(PathType.LEGACY)
                            .locale(Locale.ENGLISH)
                            .regularExpressionFactory(Schema::noPatterns)
                            .build()));

    private Schema() {}

    private static com.networknt.schema.regex.RegularExpression noPatterns(String pattern) {
        throw new UnsupportedOperationException(pattern);
    }

    /** All the problems at once: each one held back would cost another round trip. */
    public static List<String> problems(JsonNode arguments, JsonNode schema) {
        if (!arguments.isObject()) {
            return List.of("they must be a JSON object, not " + show(arguments));
        }
        try {
            return SCHEMAS.getSchema(closed(schema.deepCopy())).validate(arguments).stream()
                    .filter(error -> !isLeftOut(error, schema))
                    .sorted(Comparator.comparing(error -> !error.getKeyword().equals("required")))
                    .map(error -> describe(error, schema))
                    .distinct()
                    .limit(MAX_PROBLEMS)
                    .toList();
        } catch (RuntimeException | StackOverflowError unusableSchema) {
            return List.of(); // The tool will judge.
        }
    }

    /** JSON Schema lets unknown fields pass, but ignoring "replaceAll" would quietly do something else. */
    private static JsonNode closed(JsonNode schema) {
        if (schema instanceof ObjectNode object) {
            object.remove(List.of("$schema", "pattern"));
            if (!takesOthers(object)) {
                object.put("additionalProperties", false);
            }
            object.path("properties").forEach(Schema::closed);
            closed(object.path("items"));
        }
        return schema;
    }

    /** Models write null for "not given". */
    private static boolean isLeftOut(Error error, JsonNode schema) {
        return error.getInstanceNode().isNull()
                && !required(schema).contains(error.getInstanceLocation().getName(-1));
    }

    private static String describe(Error error, JsonNode schema) {
        String name = Text.shorten(
                        error.getInstanceLocation() + (error.getProperty() == null ? "" : "." + error.getProperty()),
                        80)
                .replaceFirst("^\\$\\.?", "");
        List<String> known = schema.path("properties")
                .propertyStream()
                .map(Map.Entry::getKey)
                .toList();
        return "\"" + name + "\" "
                + switch (error.getKeyword()) {
                    case "required" -> "is missing";
                    case "additionalProperties" -> "is unknown." + Nearest.suggestion(name, known);
                    case "type" ->
                        "must be of type " + error.getArguments()[1] + ", not " + show(error.getInstanceNode());
                    case "minimum" -> "must be at least " + error.getSchemaNode();
                    case "maximum" -> "must be at most " + error.getSchemaNode();
                    case "enum" -> "must be one of " + error.getSchemaNode();
                    default ->
                        "breaks the rule \"" + error.getKeyword() + "\": "
                                + Text.shorten("" + error.getSchemaNode(), 300);
                };
    }

    /** Such as {"path": string, "offset"?: integer}. */
    static String outline(JsonNode schema) {
        return schema.path("properties")
                .propertyStream()
                .map(field -> "\"" + field.getKey() + (required(schema).contains(field.getKey()) ? "\": " : "\"?: ")
                        + field.getValue().path("type").asText("any"))
                .collect(joining(", ", "{", "}"));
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
