package tenday.loop;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.NullMarked;
import tenday.text.Json;

/**
 * Token counts, for the harness and for evals. It is in the loop's package, where the library's users find it. The cached tokens are a part of the input tokens. What a provider leaves out is 0.
 *
 * @param estimated whether any of them are our own guess
 * @param cacheWrites the part of the input tokens that the provider charged more for, to cache them
 */
@NullMarked
public record Usage(long input, long output, long cached, boolean estimated, long cacheWrites) {
    public static final Usage NONE = new Usage(0, 0, 0);

    public Usage(long input, long output, long cached) {
        this(input, output, cached, false);
    }

    public Usage(long input, long output, long cached, boolean estimated) {
        this(input, output, cached, estimated, 0);
    }

    public Usage plus(Usage other) {
        return new Usage(
                input + other.input,
                output + other.output,
                cached + other.cached,
                estimated || other.estimated,
                cacheWrites + other.cacheWrites);
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object()
                .put("input_tokens", input)
                .put("output_tokens", output)
                .put("cached_tokens", cached);
        if (cacheWrites > 0) {
            json.put("cache_write_tokens", cacheWrites);
        }
        return estimated ? json.put("estimated", true) : json;
    }

    /** Reads what {@link #toJson} wrote. */
    public static Usage fromJson(JsonNode json) {
        return new Usage(
                json.path("input_tokens").asLong(),
                json.path("output_tokens").asLong(),
                json.path("cached_tokens").asLong(),
                json.path("estimated").asBoolean(),
                json.path("cache_write_tokens").asLong());
    }
}
