package tenday.anthropic;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.zip.CRC32;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.text.Json;

/** Our messages, in Anthropic's JSON: turns that alternate, each a list of blocks. */
final class MessagesRequest {
    private final ObjectNode request = Json.object();
    private final CRC32 soFar = new CRC32();
    private final String source;

    MessagesRequest(List<Message> messages, List<ToolSpec> tools, String source) {
        this.source = source;
        for (ToolSpec tool : tools) {
            request.withArray("tools")
                    .addObject()
                    .put("name", tool.name())
                    .put("description", tool.description())
                    .set("input_schema", tool.parameters());
        }
        soFar.update(request.toString().getBytes(UTF_8));
        ArrayNode turns = request.putArray("messages");
        for (Message message : messages) {
            ArrayNode place = message instanceof Message.SystemPrompt
                    ? request.withArray("system")
                    : turn(turns, message instanceof Message.Assistant ? "assistant" : "user");
            for (JsonNode block : blocks(message)) {
                place.add(block);
                soFar.update(block.toString().getBytes(UTF_8));
            }
        }
        // Nothing is cached unless we ask. The prompt's mark outlasts a compaction; the next is where the last
        // request ended, to read from; and the last is for the next request to read from.
        markForCache(request.path("system"));
        markForCache(turns.path(turns.size() - 3).path("content"));
        markForCache(turns.path(turns.size() - 1).path("content"));
    }

    ObjectNode json() {
        return request;
    }

    /** Of the tools, the prompt and the messages: all that the signatures in the reply will be bound to. */
    long checksum() {
        return soFar.getValue();
    }

    private List<JsonNode> blocks(Message message) {
        if (message instanceof Message.Result result) {
            return List.of(Json.object()
                    .put("type", "tool_result")
                    .put("tool_use_id", legal(result.callId()))
                    .put("content", orPlaceholder(result.text()))
                    .put("is_error", result.failed()));
        }
        return message instanceof Message.Assistant said ? replyBlocks(said) : List.of(text(message.text()));
    }

    /** Neighbours of one role share a turn. Results come straight after their calls, so they are first in theirs. */
    private static ArrayNode turn(ArrayNode turns, String role) {
        JsonNode last = turns.path(turns.size() - 1);
        return last.path("role").asText().equals(role)
                ? last.withArray("content")
                : turns.addObject().put("role", role).putArray("content");
    }

    /** Thinking is signed. It goes back unchanged and in its place, or not at all once anything before it has changed. */
    private List<JsonNode> replyBlocks(Message.Assistant said) {
        JsonNode opaque = Json.parse(said.opaque());
        boolean stillValid =
                said.isFrom(source) && opaque.path(MessagesReply.BOUND_TO).asLong(-1) == checksum();
        Iterator<ToolCall> calls = said.calls().iterator();
        List<JsonNode> blocks = new ArrayList<>();
        for (JsonNode kept : stillValid ? opaque.path(MessagesReply.LAYOUT) : List.<JsonNode>of()) {
            if (!kept.path("type").asText().equals("tool_use")) {
                blocks.add(kept);
            } else if (calls.hasNext()) {
                blocks.add(use(calls.next()));
            }
        }
        if (blocks.stream().noneMatch(block -> block.has("text"))
                && (!said.text().isBlank() || said.calls().isEmpty())) {
            blocks.add(text(said.text()));
        }
        calls.forEachRemaining(call -> blocks.add(use(call)));
        return blocks;
    }

    private static ObjectNode use(ToolCall call) {
        return Json.object()
                .put("type", "tool_use")
                .put("id", legal(call.id()))
                .put("name", call.name())
                .set("input", call.json().isObject() ? call.json() : Json.object());
    }

    private static ObjectNode text(String text) {
        return Json.object().put("type", "text").put("text", orPlaceholder(text));
    }

    private static String orPlaceholder(String text) {
        return text.isBlank() ? "(no text)" : text;
    }

    /** A saved conversation may have begun with a provider whose ids this one would refuse. */
    private static String legal(String id) {
        return id.matches("[\\w-]+") ? id : id.replaceAll("[^\\w-]", "_") + Integer.toHexString(id.hashCode());
    }

    private static void markForCache(JsonNode blocks) {
        if (blocks.path(blocks.size() - 1) instanceof ObjectNode last) {
            last.putObject("cache_control").put("type", "ephemeral");
        }
    }
}
