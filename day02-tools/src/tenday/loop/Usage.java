package tenday.loop;

import com.fasterxml.jackson.databind.node.ObjectNode;
import tenday.text.Json;

/** Token counts. The cached tokens are a part of the input tokens. What a provider leaves out is 0. */
public record Usage(long input, long output, long cached) {
    public static final Usage NONE = new Usage(0, 0, 0);

    public Usage plus(Usage other) {
        return new Usage(input + other.input, output + other.output, cached + other.cached);
    }

    public ObjectNode toJson() {
        return Json.object()
                .put("input_tokens", input)
                .put("output_tokens", output)
                .put("cached_tokens", cached);
    }
}
