package tenday.text;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** The one JSON mapper. */
public final class Json {
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Json() {}

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** Text that is not JSON gives a missing node, in which every path is missing too. */
    public static JsonNode parse(String text) {
        try {
            return parseOrThrow(text);
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }

    public static JsonNode parseOrThrow(String text) throws JsonProcessingException {
        return MAPPER.readTree(text);
    }
}
