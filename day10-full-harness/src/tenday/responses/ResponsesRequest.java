package tenday.responses;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Iterator;
import java.util.List;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;
import tenday.text.Json;

/** Our messages as one flat list of items, in which a call and a result are items too. */
final class ResponsesRequest {
    private ResponsesRequest() {}

    static ObjectNode write(List<Message> messages, List<ToolSpec> tools) {
        ObjectNode request = Json.object();
        for (ToolSpec tool : tools) {
            request.withArray("tools")
                    .addObject()
                    .put("type", "function")
                    .put("name", tool.name())
                    .put("description", tool.description())
                    .put("strict", false) // Left out, it is true, and makes every parameter required.
                    .set("parameters", tool.parameters());
        }
        ArrayNode input = request.putArray("input");
        for (Message message : messages) {
            if (message instanceof Message.SystemPrompt && !request.has("instructions")) {
                request.put("instructions", message.text());
            } else if (message instanceof Message.Assistant said) {
                add(said, input);
            } else if (message instanceof Message.Result result) {
                input.addObject()
                        .put("type", "function_call_output")
                        .put("call_id", result.callId())
                        .put("output", result.text());
            } else {
                input.add(message(message.role(), message.text()));
            }
        }
        return request;
    }

    /** Reasoning goes back in its place. */
    private static void add(Message.Assistant said, ArrayNode input) {
        Iterator<ToolCall> calls = said.calls().iterator();
        boolean hasText = false;
        for (JsonNode item : Json.parse(said.opaque()).path(ResponsesReply.LAYOUT)) {
            hasText |= item.has("role");
            if (!item.path("type").asText().equals("function_call")) {
                input.add(item);
            } else if (calls.hasNext()) {
                input.add(call(calls.next()));
            }
        }
        if (!hasText && (!said.text().isBlank() || said.calls().isEmpty())) {
            input.add(message("assistant", said.text().isBlank() ? "(no text)" : said.text()));
        }
        calls.forEachRemaining(call -> input.add(call(call)));
    }

    static ObjectNode message(String role, String text) {
        return Json.object().put("type", "message").put("role", role).put("content", text);
    }

    private static ObjectNode call(ToolCall call) {
        return Json.object()
                .put("type", "function_call")
                .put("call_id", call.id())
                .put("name", call.name())
                .put("arguments", call.json().isObject() ? call.arguments() : "{}");
    }
}
