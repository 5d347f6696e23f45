package tenday.stream;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import tenday.loop.Conversation;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.openai.ReplyReader;
import tenday.openai.WrittenHistory;
import tenday.run.Stop;
import tenday.settings.Target;

/** Chat Completions, streamed. Request and reply are the usual ones; only the way between them differs. */
public record StreamedChat(Streaming streaming, WrittenHistory history) implements Model {

    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        List<Message> messages = conversation.messages();
        Target target = streaming.endpoint().target();
        ObjectNode request = history.request(messages, tools, target).put("stream", true);
        if (!target.extraBody().has("stream_options")) {
            request.putObject("stream_options").put("include_usage", true);
        }
        JsonNode reply = streaming.post(
                request,
                new ChatChunks(),
                whole -> whole.at("/choices/0/message").isObject());
        return ReplyReader.read(reply, messages, target.source());
    }
}
