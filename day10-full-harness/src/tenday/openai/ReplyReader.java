package tenday.openai;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.Content;
import tenday.loop.Message;
import tenday.loop.Reply;
import tenday.loop.Reply.Finish;
import tenday.loop.ToolCall;
import tenday.text.Json;

/** The provider's JSON, as our reply. */
public final class ReplyReader {
    // DeepSeek, OpenRouter and Gemini refuse the next request unless theirs comes back, even when it is empty.
    // Ollama's is "reasoning".
    static final List<String> OPAQUE = List.of("reasoning_content", "reasoning_details", "extra_content", "reasoning");

    private ReplyReader() {}

    public static Reply read(JsonNode completion, List<Message> earlier) {
        return read(completion, earlier, "");
    }

    /** {@link Message.Assistant} says what the source is. */
    public static Reply read(JsonNode completion, List<Message> earlier, String source) {
        JsonNode message = completion.at("/choices/0/message");
        String reason = completion.at("/choices/0/finish_reason").asText("");
        boolean cutOff = reason.equals("length") || reason.equals("model_length");
        CallIds ids = new CallIds(earlier);

        List<ToolCall> calls = new ArrayList<>();
        for (JsonNode call : message.path("tool_calls")) {
            ChatCall sent = ChatCall.read(call);
            calls.add(new ToolCall(
                    ids.unused(sent.id()),
                    sent.name(),
                    sent.arguments().isBlank() ? "{}" : sent.arguments(),
                    cutOff,
                    opaque(call)));
        }
        Finish finish = switch (reason) {
            case "content_filter", "error", "insufficient_system_resource" -> Finish.OTHER;
            // Servers have many words for a normal end, and some say "stop" despite calls.
            default -> cutOff ? Finish.LENGTH : calls.isEmpty() ? Finish.STOP : Finish.TOOL_CALLS;
        };
        return new Reply(
                new Message.Assistant(Thinking.removedFrom(Content.text(message)), calls, opaque(message), source),
                finish,
                ChatReply.usageIn(completion));
    }

    private static String opaque(JsonNode owner) {
        ObjectNode kept = Json.object();
        OPAQUE.stream().filter(owner::hasNonNull).forEach(field -> kept.set(field, owner.get(field)));
        if (!kept.path("reasoning_details").isEmpty()) {
            kept.remove("reasoning"); // OpenRouter's, which only repeats the details.
        }
        return kept.toString();
    }
}
