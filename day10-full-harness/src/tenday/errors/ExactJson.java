package tenday.errors;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import tenday.text.Json;

/** Reads JSON that will be written again. As a double, the version 1.10 would come out as 1.1. */
final class ExactJson {
    static final JsonMapper MAPPER = JsonMapper.builder(Json.limitedFactory())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private ExactJson() {}

    /** Text that is not JSON gives a missing node. */
    static JsonNode parse(String text) {
        try {
            return MAPPER.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(text);
        } catch (JsonProcessingException | NumberFormatException e) {
            return MAPPER.missingNode();
        }
    }
}
