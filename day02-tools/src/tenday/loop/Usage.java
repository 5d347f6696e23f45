package tenday.loop;

import com.fasterxml.jackson.databind.node.ObjectNode;
import tenday.text.Json;

/**
 * Token counts. The cached tokens are a part of the input tokens. What a provider leaves out is 0.
 *
 * @param estimated whether any of them are our own guess
 */
public record Usage(long input, long output, long cached, boolean estimated) {
    public static final Usage NONE = new Usage(0, 0, 0);

    public Usage(long input, long output, long cached) {
        this(input, output, cached, false);
    }

    public Usage plus(Usage other) {
        return new Usage(
                input + other.input, output + other.output, cached + other.cached, estimated || other.estimated);
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object()
                .put("input_tokens", input)
                .put("output_tokens", output)
                .put("cached_tokens", cached);
        return estimated ? json.put("estimated", true) : json;
    }
}
