package tenday.anthropic;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import tenday.loop.Message;
import tenday.loop.Reply;
import tenday.loop.Usage;
import tenday.openai.ReplyReader;
import tenday.text.Json;

/** Anthropic's JSON, as our reply. It goes by way of the reader for Chat Completions, which already takes care of odd ids and arguments. */
final class MessagesReply {
    /** The opaque field that holds a reply's blocks in their order, if any of them is thinking. */
    static final String LAYOUT = "anthropic_content";

    /** The opaque field that holds the checksum of the request that such a reply answered. */
    static final String BOUND_TO = "anthropic_request";

    private MessagesReply() {}

    static Reply read(JsonNode reply, List<Message> earlier, String source, long checksum) {
        String finish = switch (reply.path("stop_reason").asText("")) {
            case "max_tokens", "model_context_window_exceeded" -> "length";
            case "refusal" -> "content_filter";
            default -> "stop";
        };
        ObjectNode completion = Json.object();
        ObjectNode message = completion
                .putArray("choices")
                .addObject()
                .put("finish_reason", finish)
                .putObject("message");
        message.set("content", reply.path("content"));

        ObjectNode opaque = Json.object();
        ArrayNode layout = opaque.arrayNode();
        for (JsonNode block : reply.path("content")) {
            String type = block.path("type").asText();
            if (type.equals("tool_use") && !finish.equals("content_filter")) {
                message.withArray("tool_calls")
                        .addObject()
                        .put("id", block.path("id").asText(""))
                        .putObject("function")
                        .put("name", block.path("name").asText(""))
                        .set("arguments", block.get("input"));
                layout.addObject().put("type", type);
            } else if (type.equals("text") && !block.path("text").asText("").isBlank()) {
                layout.addObject().put("type", type).set("text", block.get("text"));
            } else if (type.equals("redacted_thinking")
                    || (type.equals("thinking") && (block.has("signature") || !finish.equals("length")))) {
                opaque.put(BOUND_TO, checksum).set(LAYOUT, layout.add(block));
            }
        }
        Reply read = ReplyReader.read(completion, earlier);
        return new Reply(
                new Message.Assistant(read.message().text(), read.message().calls(), opaque.toString(), source),
                read.finish(),
                usage(reply.path("usage")));
    }

    /** Here input_tokens counts only what the cache had no part in. */
    private static Usage usage(JsonNode usage) {
        long cached = usage.path("cache_read_input_tokens").asLong();
        long written = usage.path("cache_creation_input_tokens").asLong();
        long input = usage.path("input_tokens").asLong() + written + cached;
        return new Usage(input, usage.path("output_tokens").asLong(), cached, false, written);
    }
}
