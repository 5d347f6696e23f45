package tenday.anthropic;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import tenday.loop.Conversation;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.settings.Protocol;
import tenday.stream.Streaming;

/** A second protocol is just another model. Nothing else in the agent knows which one it has. */
public record AnthropicMessages(Streaming streaming, boolean streamed) implements Model {
    public static final Protocol PROTOCOL = new Protocol(
            "anthropic",
            base -> base.endsWith("/messages") ? base : base.replaceFirst("/v1$", "") + "/v1/messages",
            "x-api-key",
            "",
            Map.of("anthropic-version", "2023-06-01"),
            (model, keyName) -> keyName.equals("ANTHROPIC_API_KEY")); // Its Chat Completions endpoint caches nothing.

    private static final int MAX_TOKENS = 16_000;

    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        List<Message> messages = conversation.messages();
        String source = streaming.endpoint().target().source();
        MessagesRequest written = new MessagesRequest(messages, tools, source);
        ObjectNode request = written.json().put("stream", streamed);
        if (!streaming.endpoint().target().extraBody().has("max_tokens")) {
            request.put("max_tokens", MAX_TOKENS); // This protocol has no default.
        }
        JsonNode reply = streaming.post(
                request, new MessageEvents(), whole -> whole.path("content").isArray());
        return MessagesReply.read(reply, messages, source, written.checksum());
    }
}
