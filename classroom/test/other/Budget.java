package other;

import com.fasterxml.jackson.databind.JsonNode;

/** The steps and tokens that the whole run has spent, its subagents included. */
final class Budget {
    private final Options options;
    private int steps;
    private long tokens;

    Budget(Options options) {
        this.options = options;
    }

    void requireRoom() {
        if (steps >= options.maxSteps) {
            throw Stop.limit("All " + options.maxSteps + " steps are gone.");
        }
        if (tokens >= options.maxTokens) {
            throw Stop.limit("All " + options.maxTokens + " tokens are gone.");
        }
    }

    void charge(JsonNode request, JsonNode message, JsonNode usage) {
        // The texts do not say whether a request for a summary is a step.
        if (request.has("tools") || !Variant.most()) {
            steps++;
        }
        long sum = usage.path("prompt_tokens").asLong()
                + usage.path("completion_tokens").asLong();
        long reported = Math.max(sum, usage.path("total_tokens").asLong());
        int estimate = (Json.bytes(request) + Json.bytes(message)) / Variant.pick(5, 2);
        tokens += reported > 0 ? reported : estimate;
    }

    void resetSteps() {
        steps = 0;
    }
}
