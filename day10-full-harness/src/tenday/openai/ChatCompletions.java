package tenday.openai;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import tenday.loop.Conversation;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.settings.Target;
import tenday.stream.ChatChunks;
import tenday.stream.Streaming;

/** A model behind any OpenAI-compatible endpoint. */
public record ChatCompletions(Streaming streaming, boolean streamed, WrittenHistory history) implements Model {
    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        List<Message> messages = conversation.messages();
        Target target = streaming.endpoint().target();
        ObjectNode request = history.request(messages, tools, target);
        if (streamed) {
            request.put("stream", true);
            if (!target.extraBody().has("stream_options")) {
                request.putObject("stream_options").put("include_usage", true);
            }
        }
        JsonNode reply = streaming.post(
                request,
                new ChatChunks(),
                whole -> whole.at("/choices/0/message").isObject());
        return ReplyReader.read(reply, messages, target.source());
    }
}
