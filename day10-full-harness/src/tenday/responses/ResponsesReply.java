package tenday.responses;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import tenday.chat.ChatCall;
import tenday.loop.Message;
import tenday.loop.Reply;
import tenday.loop.Reply.Finish;
import tenday.loop.ToolCall;
import tenday.loop.Usage;
import tenday.openai.CallIds;
import tenday.openai.Thinking;
import tenday.text.Json;

/** A response's items, as our reply. */
final class ResponsesReply {
    /** The opaque field that holds a reply's items in their order, if any is reasoning or has a phase. */
    static final String LAYOUT = "responses_output";

    static final String BETWEEN_MESSAGES = "\n\n";

    private ResponsesReply() {}

    static Reply read(JsonNode response, List<Message> earlier, String source) {
        boolean completed = response.path("status").asText("completed").equals("completed");
        boolean cutOff = response.at("/incomplete_details/reason").asText().equals("max_output_tokens");
        CallIds ids = new CallIds(earlier);
        List<ToolCall> calls = new ArrayList<>();
        StringJoiner text = new StringJoiner(BETWEEN_MESSAGES);
        ObjectNode opaque = Json.object();
        ArrayNode layout = opaque.arrayNode();
        for (JsonNode item : response.path("output")) {
            String type = item.path("type").asText();
            if (type.equals("function_call") && (completed || cutOff)) {
                calls.add(call(item, ids, cutOff));
                layout.addObject().put("type", type);
            } else if (type.equals("message") && !words(item).isBlank()) {
                text.add(words(item));
                ObjectNode message = ResponsesRequest.message("assistant", words(item));
                layout.add(message);
                if (item.hasNonNull("phase")) {
                    message.set("phase", item.get("phase"));
                    opaque.set(LAYOUT, layout);
                }
            } else if (type.equals("reasoning")
                    && (item.hasNonNull("encrypted_content")
                            || !item.path("content").isEmpty())) {
                // With its id, the server would look for an item that it did not store.
                opaque.set(LAYOUT, layout.add(((ObjectNode) item).remove(List.of("id", "status"))));
            }
        }
        // Reasoning that led to nothing is refused when it comes back.
        while (layout.path(layout.size() - 1).path("type").asText().equals("reasoning")) {
            layout.remove(layout.size() - 1);
        }
        Finish finish =
                cutOff ? Finish.LENGTH : !completed ? Finish.OTHER : calls.isEmpty() ? Finish.STOP : Finish.TOOL_CALLS;
        return new Reply(
                new Message.Assistant(text.toString(), calls, opaque.toString(), source),
                finish,
                usage(response.path("usage")));
    }

    private static ToolCall call(JsonNode item, CallIds ids, boolean cutOff) {
        String arguments = ChatCall.argumentsIn(item.path("arguments"));
        return new ToolCall(
                ids.unused(item.path("call_id").asText("")),
                item.path("name").asText(""),
                arguments.isBlank() ? "{}" : arguments,
                cutOff,
                "{}");
    }

    private static String words(JsonNode message) {
        return Thinking.removedFrom(message.path("content")
                .valueStream()
                .map(part -> part.path("text").asText(part.path("refusal").asText("")))
                .collect(joining()));
    }

    private static Usage usage(JsonNode usage) {
        return new Usage(
                usage.path("input_tokens").asLong(),
                usage.path("output_tokens").asLong(),
                usage.at("/input_tokens_details/cached_tokens").asLong(),
                false,
                usage.at("/input_tokens_details/cache_write_tokens").asLong());
    }
}
