package tenday.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.loop.Usage;
import tenday.text.Json;

/**
 * One agent's one try at one task. What could not be measured is null, or for usage all zero.
 *
 * @param detail why it did not pass
 */
public record Trial(
        String task,
        int number,
        Outcome outcome,
        String stop,
        @Nullable Integer steps,
        Usage usage,
        @Nullable BigDecimal cost,
        double seconds,
        String detail) {

    public enum Outcome {
        PASSED,
        FAILED,
        /** Says nothing about the agent, so it is left out of the score and is run again on resuming. */
        PROVIDER_FAILED,
        /** The agent never got to work, or its workspace could not be checked. It is left out in the same way. */
        NOT_MEASURED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public String id() {
        return id(task, number);
    }

    public static String id(String task, int number) {
        return task + " #" + number;
    }

    public boolean isGraded() {
        return outcome == Outcome.PASSED || outcome == Outcome.FAILED;
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object()
                .put("task", task)
                .put("trial", number)
                .put("outcome", outcome.label())
                .put("stop", stop)
                .put("steps", steps);
        json.set("usage", usage.toJson());
        return json.put("cost", cost).put("seconds", seconds).put("detail", detail);
    }

    /** Empty if the line is not a trial. */
    static Optional<Trial> parse(JsonNode json) {
        return Stream.of(Outcome.values())
                .filter(outcome -> outcome.label().equals(json.path("outcome").asText())
                        && json.path("task").isTextual())
                .findFirst()
                .map(outcome -> new Trial(
                        json.path("task").asText(),
                        json.path("trial").asInt(),
                        outcome,
                        json.path("stop").asText(),
                        json.hasNonNull("steps")
                                ? Integer.valueOf(json.path("steps").asInt())
                                : null,
                        Usage.fromJson(json.path("usage")),
                        json.hasNonNull("cost") ? json.path("cost").decimalValue() : null,
                        json.path("seconds").asDouble(),
                        json.path("detail").asText()));
    }
}
