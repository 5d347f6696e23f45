package tenday.responses;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import tenday.loop.Conversation;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.openai.StrictHistory;
import tenday.run.Stop;
import tenday.settings.GptModels;
import tenday.settings.Protocol;
import tenday.settings.Target;
import tenday.stream.Streaming;

/** A model behind /responses. The server stores nothing: each request holds the whole conversation. */
public record OpenAiResponses(Streaming streaming, boolean streamed) implements Model {
    public static final Protocol PROTOCOL = new Protocol(
            "responses",
            base -> base.replaceFirst("/(chat/completions|responses)$", "") + "/responses",
            "Authorization",
            "Bearer ",
            Map.of(),
            (model, keyName) -> GptModels.takesNoToolsOnChat(model));

    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        List<Message> messages = conversation.messages();
        Target target = streaming.endpoint().target();
        ObjectNode request = ResponsesRequest.write(StrictHistory.of(messages, target), tools)
                .put("stream", streamed);
        if (!target.extraBody().has("store")) {
            request.put("store", false);
        }
        if (!target.extraBody().has("include")) {
            request.putArray("include").add("reasoning.encrypted_content");
        }
        JsonNode reply = streaming.post(
                request, new ResponseEvents(), whole -> whole.path("output").isArray());
        return ResponsesReply.read(reply, messages, target.source());
    }
}
