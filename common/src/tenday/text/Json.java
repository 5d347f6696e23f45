package tenday.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** The one JSON mapper. */
public final class Json {
    private static final ObjectMapper MAPPER =
            new ObjectMapper(limitedFactory()).enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Json() {}

    /** What is read must fit a small heap as a tree, and inside other JSON, which Jackson writes only 1,000 deep. */
    public static JsonFactory limitedFactory() {
        return JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(500)
                        .maxTokenCount(500_000)
                        .build())
                .build();
    }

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
