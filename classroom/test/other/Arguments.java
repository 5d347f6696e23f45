package other;

import com.fasterxml.jackson.databind.JsonNode;

/** The arguments of one call. */
final class Arguments {
    private final JsonNode values;

    Arguments(String raw) {
        JsonNode parsed = Json.parse(raw);
        values = Variant.stretch() && !parsed.isObject() ? mend(raw) : parsed;
        if (!values.isObject()) {
            throw new FailedCall("Gibberish: the arguments have to be one JSON object. Nothing happened.");
        }
    }

    // Both patterns are anchored at the ends, so nothing inside a value can change.
    private static JsonNode mend(String raw) {
        String bare = raw.strip().replaceFirst("(?s)\\A```(?:json)?(.*)```\\z", "$1");
        JsonNode parsed = Json.parse(bare.replaceFirst(",\\s*\\}\\s*\\z", "}"));
        return parsed.isTextual() ? mend(parsed.asText()) : parsed;
    }

    String text(String name) {
        if (!values.path(name).isTextual()) {
            throw new FailedCall("You owe me the string " + name + ".");
        }
        return values.path(name).asText();
    }

    int positive(String name, int fallback) {
        int value = values.path(name).asInt();
        return value > 0 ? value : fallback;
    }

    boolean flag(String name) {
        return values.path(name).asBoolean();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
