package tenday.stream;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Puts a streamed reply together, into the JSON that the provider would have sent in one piece. */
public interface Assembly {
    /** Returns the text that this chunk adds to what the model says. */
    String add(JsonNode chunk);

    /** An error in a place that only this protocol has. */
    default Optional<JsonNode> errorIn(JsonNode chunk) {
        return Optional.empty();
    }

    /** Whether the provider has said that the reply is whole. A stream that merely ends has broken off. */
    boolean isWhole();

    /** Whether nothing more is to come, not even token counts. */
    boolean isOver();

    JsonNode reply();
}
