package tenday.responses;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import tenday.stream.Assembly;
import tenday.text.Json;

/** Puts a streamed response together. Each item comes whole when it is done, so the pieces are only for watching. */
final class ResponseEvents implements Assembly {
    private final ArrayNode items = Json.object().arrayNode();
    private final ObjectNode response = Json.object();
    private int writingItem = -1;
    private boolean ended;

    @Override
    public String add(JsonNode event) {
        switch (event.path("type").asText()) {
            case "response.output_text.delta", "response.refusal.delta" -> {
                int item = event.path("output_index").asInt();
                String gap = writingItem >= 0 && item != writingItem ? ResponsesReply.BETWEEN_MESSAGES : "";
                writingItem = item;
                return gap + event.path("delta").asText("");
            }
            case "response.output_item.done" -> items.add(event.path("item"));
            case "response.completed", "response.incomplete" -> {
                ended = true;
                event.path("response").forEachEntry(response::set);
            }
            default -> {}
        }
        return "";
    }

    @Override
    public Optional<JsonNode> errorIn(JsonNode event) {
        return switch (event.path("type").asText()) {
            case "error" -> Optional.of(event);
            case "response.failed" ->
                Optional.of(event.at("/response/error").isObject() ? event.at("/response/error") : event);
            default -> Optional.empty();
        };
    }

    @Override
    public boolean isWhole() {
        return ended;
    }

    @Override
    public boolean isOver() {
        return ended;
    }

    /** Some servers leave the last event's output empty, and others send nothing but that. */
    @Override
    public JsonNode reply() {
        return items.isEmpty() ? response : response.set("output", items);
    }
}
