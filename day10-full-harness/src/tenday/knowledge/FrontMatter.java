package tenday.knowledge;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.text.Json;

/** The YAML between two lines of dashes, and the text after it. */
record FrontMatter(JsonNode fields, String body) {
    private static final YAMLMapper YAML = new YAMLMapper();
    private static final Pattern BLOCK = Pattern.compile("(?s)---[ \\t]*\n(.*?)\n---[ \\t]*(?:\n(.*))?");

    // People write colons in a description, which YAML allows only in a quoted or folded value.
    private static final Pattern PLAIN_DESCRIPTION = Pattern.compile("(?im)^description *:[ \\t]*+(?=[^\"'>|\\s])");

    /** The exception says what is wrong with the YAML. */
    static FrontMatter of(String text) throws JsonProcessingException {
        Matcher block = BLOCK.matcher(text);
        if (!block.matches()) {
            return new FrontMatter(Json.object(), text);
        }
        return new FrontMatter(
                YAML.readTree(PLAIN_DESCRIPTION.matcher(block.group(1)).replaceFirst("description: >-\n ")),
                requireNonNullElse(block.group(2), "").strip());
    }

    /** On one line. */
    Optional<String> get(String name) {
        return fields.propertyStream()
                .filter(field -> field.getKey().equalsIgnoreCase(name))
                .map(field ->
                        field.getValue().asText("").replaceAll("(?U)\\s+", " ").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
