package other;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a call that the model wrote into its text. */
final class WrittenCall {
    private static final List<Pattern> FORMS = List.of(
            Pattern.compile("(?s)(\\{.*\\})"),
            Pattern.compile("(?s)" + Variant.pick("", "(?:.*?\\n)?") + "```(?:json)?(.*)```"),
            Pattern.compile("(?s).*?<tool_call>(.*)</tool_call>"));

    private WrittenCall() {}

    static Optional<Reply> find(Reply reply) {
        for (Pattern form : FORMS) {
            Matcher matcher = form.matcher(reply.text().strip());
            JsonNode call = Json.parse(matcher.matches() ? matcher.group(1) : "");
            if (call.path("name").isTextual() && call.has("arguments")) {
                return Optional.of(new Reply(proper(reply, call), "tool_calls", reply.promptTokens()));
            }
        }
        return Optional.empty();
    }

    private static ObjectNode proper(Reply reply, JsonNode written) {
        JsonNode arguments = written.path("arguments");
        ObjectNode message = reply.message().deepCopy().putNull("content");
        message.putArray("tool_calls")
                .addObject()
                .put("id", "own-" + UUID.randomUUID())
                .put("type", "function")
                .putObject("function")
                .put("name", written.path("name").asText())
                .put("arguments", arguments.isTextual() ? arguments.asText() : arguments.toString());
        return message;
    }
}
