package tenday.openai;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import tenday.http.Endpoint;
import tenday.loop.Conversation;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.run.Stop;

/** A model behind any OpenAI-compatible endpoint. */
public record ChatCompletions(Endpoint endpoint) implements Model {
    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        List<Message> messages = conversation.messages();
        ObjectNode request = RequestWriter.write(StrictHistory.of(messages, endpoint.target()), tools);
        return ReplyReader.read(
                endpoint.post(request), messages, endpoint.target().source());
    }
}
