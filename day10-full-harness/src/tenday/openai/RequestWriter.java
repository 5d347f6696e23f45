package tenday.openai;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.text.Json;

/** Our messages, in the provider's JSON. */
public final class RequestWriter {
    private RequestWriter() {}

    public static ObjectNode write(List<Message> messages, List<ToolSpec> tools) {
        ObjectNode request = Json.object();
        for (ToolSpec tool : tools) { // An empty list of tools is an error to some providers.
            request.withArray("tools")
                    .addObject()
                    .put("type", "function")
                    .putObject("function")
                    .put("name", tool.name())
                    .put("description", tool.description())
                    .set("parameters", tool.parameters());
        }
        request.putArray("messages")
                .addAll(messages.stream().map(RequestWriter::write).toList());
        return request;
    }

    static ObjectNode write(Message message) {
        ObjectNode json = Json.object().put("role", message.role()).put("content", message.text());
        if (message instanceof Message.Result result) {
            json.put("tool_call_id", result.callId());
        } else if (message instanceof Message.Assistant assistant) {
            assistant.calls().forEach(call -> json.withArray("tool_calls").add(write(call)));
            if (assistant.text().isBlank()) {
                // Some providers reject an empty text, and others a message with nothing in it.
                json.put("content", assistant.calls().isEmpty() ? "(no text)" : null);
            }
            json.setAll(((ObjectNode) Json.parse(assistant.opaque())).retain(ReplyReader.OPAQUE));
        }
        return json;
    }

    private static ObjectNode write(ToolCall call) {

        // llama.cpp and vLLM parse old calls too. One broken call would fail every request after it.
        String arguments = call.json().isObject() ? call.arguments() : "{}";
        return new ChatCall(call.id(), call.name(), arguments).toJson().setAll((ObjectNode) Json.parse(call.opaque()));
    }
}
