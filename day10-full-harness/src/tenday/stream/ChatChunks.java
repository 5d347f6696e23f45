package tenday.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tenday.chat.Content;
import tenday.text.Json;

/** Puts a Chat Completions reply together. */
public final class ChatChunks implements Assembly {
    private final Map<String, StringBuilder> texts = new HashMap<>();
    private final ObjectNode message = Json.object();
    private final CallPieces calls = new CallPieces();
    private JsonNode usage = Json.object();
    private String finish = "";
    private boolean begun;
    private boolean done;

    @Override
    public String add(JsonNode chunk) {
        done |= chunk.asText().equals("[DONE]");
        JsonNode choice = chunk.at("/choices/0");
        begun |= choice.isObject();
        for (JsonNode counts : List.of(chunk.at("/x_groq/usage"), choice.path("usage"), chunk.path("usage"))) {
            usage = counts.path("prompt_tokens").asLong() > 0 ? counts : usage;
        }
        if (choice.path("index").asInt() > 0) { // An alternative reply, if AGENT_EXTRA_BODY asked for several.
            return "";
        }
        String reason = choice.path("finish_reason").asText("");
        finish = reason.isEmpty() ? finish : reason;

        JsonNode delta = choice.path("delta");
        delta.path("tool_calls").forEach(calls::add);
        delta.path("reasoning_details").forEach(this::addDetail);
        if (delta.hasNonNull("extra_content")) {
            message.set("extra_content", delta.get("extra_content"));
        }
        for (String field : List.of("reasoning_content", "reasoning")) {
            if (delta.path(field).isTextual()) {
                append(field, delta.path(field).asText());
            }
        }
        return append("content", Content.text(delta));
    }

    private String append(String field, String piece) {
        texts.computeIfAbsent(field, name -> new StringBuilder()).append(piece);
        return piece;
    }

    /** Readable reasoning comes in fragments, and its signature is for the whole. */
    private void addDetail(JsonNode piece) {
        ArrayNode details = message.withArray("reasoning_details");
        String field = piece.path("type").asText().replace("reasoning.", "");
        if (field.matches("text|summary")
                && details.path(details.size() - 1) instanceof ObjectNode last
                && last.path("type").equals(piece.path("type"))
                && last.path("index").equals(piece.path("index"))) {
            String joined = last.path(field).asText("") + piece.path(field).asText("");
            piece.properties().stream()
                    .filter(entry -> !entry.getValue().asText("").isEmpty())
                    .forEach(entry -> last.set(entry.getKey(), entry.getValue()));
            last.put(field, joined);
        } else {
            details.add(piece);
        }
    }

    /** Some servers leave out the finish reason, and some [DONE]. Either will do. */
    @Override
    public boolean isWhole() {
        return begun && (done || !finish.isEmpty()) && !finish.matches("error|insufficient_system_resource");
    }

    @Override
    public boolean isOver() {
        return done;
    }

    @Override
    public JsonNode reply() {
        texts.forEach((field, text) -> message.put(field, text.toString()));
        ObjectNode reply = Json.object().set("usage", usage);
        reply.putArray("choices")
                .addObject()
                .put("finish_reason", finish)
                .set("message", message.set("tool_calls", calls.toJson()));
        return reply;
    }
}
