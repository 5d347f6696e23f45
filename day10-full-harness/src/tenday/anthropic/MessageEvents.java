package tenday.anthropic;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import tenday.stream.Assembly;
import tenday.text.Json;

/** Puts a streamed Messages reply together. */
public final class MessageEvents implements Assembly {
    private static final Map<String, String> FIELD_OF_PIECE =
            Map.of("text", "text", "thinking", "thinking", "signature", "signature", "partial_json", "input");

    private final Map<Integer, ObjectNode> blocks = new TreeMap<>();
    private final Map<Integer, Map<String, StringBuilder>> pieces = new HashMap<>();
    private final ObjectNode usage = Json.object();
    private String stopReason = "";
    private boolean stopped;

    @Override
    public String add(JsonNode event) {
        int index = event.path("index").asInt();
        switch (event.path("type").asText()) {
            case "message_start" -> count(event.at("/message/usage"));
            case "content_block_start" -> {
                if (event.path("content_block") instanceof ObjectNode block) {
                    blocks.put(index, block);
                    append(index, "text", block.path("text").asText(""));
                    return block.path("text").asText("");
                }
            }
            case "content_block_delta" -> {
                JsonNode delta = event.path("delta");
                FIELD_OF_PIECE.forEach(
                        (piece, field) -> append(index, field, delta.path(piece).asText("")));
                return delta.path("text").asText("");
            }
            case "message_delta" -> {
                stopReason = event.at("/delta/stop_reason").asText(stopReason);
                count(event.path("usage"));
            }
            case "message_stop" -> stopped = true;
            default -> {} // Pings, and kinds that do not exist yet.
        }
        return "";
    }

    private void append(int index, String field, String piece) {
        if (!piece.isEmpty()) {
            pieces.computeIfAbsent(index, absent -> new HashMap<>())
                    .computeIfAbsent(field, absent -> new StringBuilder())
                    .append(piece);
        }
    }

    /** The counts are running totals: a later one replaces an earlier one. */
    private void count(JsonNode counts) {
        counts.properties().stream()
                .filter(count -> count.getValue().isNumber())
                .forEach(count -> usage.set(count.getKey(), count.getValue()));
    }

    @Override
    public boolean isWhole() {
        return stopped || !stopReason.isEmpty();
    }

    @Override
    public boolean isOver() {
        return stopped;
    }

    @Override
    public JsonNode reply() {
        ObjectNode reply = Json.object().put("stop_reason", stopReason).set("usage", usage);
        ArrayNode content = reply.putArray("content");
        blocks.forEach((index, block) -> {
            pieces.getOrDefault(index, Map.of()).forEach((field, text) -> block.put(field, text.toString()));
            content.add(block);
        });
        return reply;
    }
}
