package tenday.chat;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tenday.loop.Usage;
import tenday.text.Json;
import tenday.text.Text;

/**
 * What the model's side sends back.
 *
 * @param status the HTTP status, or 0 for a connection that is dropped
 * @param inWords what happens, for a person to read
 */
public record ChatReply(int status, Map<String, String> headers, ObjectNode body, String inWords) {

    /** A body as it travels. */
    public record Encoded(String contentType, String text) {}

    public static ChatReply answer(String text) {
        return message(
                text,
                List.of(),
                "stop",
                text.isEmpty() ? "the model's reply was empty" : "the model answered " + quoted(text));
    }

    public static ChatReply calls(String text, List<ChatCall> calls) {
        return message(text, calls, "tool_calls", "the model called " + listed(calls));
    }

    public static ChatReply cutOff(ChatCall call) {
        return calls("", List.of(call)).endingIn("length");
    }

    public static ChatReply error(int status, String code, String message) {
        ObjectNode body = Json.object();
        body.putObject("error").put("code", code).put("message", message);
        return new ChatReply(status, Map.of(), body, "the provider answered " + status + " " + body);
    }

    public static ChatReply rateLimit(int seconds) {
        ChatReply error = error(429, "rate_limit_exceeded", "Rate limit reached.");
        return new ChatReply(
                429,
                Map.of("Retry-After", String.valueOf(seconds)),
                error.body,
                error.inWords + ", with Retry-After: " + seconds);
    }

    public static ChatReply dropped() {
        return new ChatReply(0, Map.of(), Json.object(), "the provider dropped the connection");
    }

    private static ChatReply message(String text, List<ChatCall> calls, String finishReason, String inWords) {
        ObjectNode body = Json.object();
        ObjectNode choice = body.putArray("choices").addObject().put("index", 0);
        ObjectNode message = choice.putObject("message")
                .put("role", "assistant")
                .put("content", text.isEmpty() && !calls.isEmpty() ? null : text);
        calls.forEach(call -> message.withArray("tool_calls").add(call.toJson()));
        choice.put("finish_reason", finishReason);
        return new ChatReply(200, Map.of(), body, inWords);
    }

    private static String listed(List<ChatCall> calls) {
        return calls.stream()
                .map(call -> call.name() + " " + Text.shorten(call.arguments(), 200))
                .collect(joining(", and "));
    }

    /** Short, on one line and in quotes. */
    public static String quoted(String text) {
        return Json.object().textNode(Text.shorten(text, 200)).toString();
    }

    /** The token counts in a reply's body, or in one chunk of a stream. */
    public static Usage usageIn(JsonNode body) {
        JsonNode usage = body.path("usage");
        long cached = usage.at("/prompt_tokens_details/cached_tokens")
                .asLong(usage.path("prompt_cache_hit_tokens").asLong());
        long input = usage.path("prompt_tokens").asLong();
        // The tokens that a model spends on thinking may show only in the total.
        long output = Math.max(
                usage.path("completion_tokens").asLong(),
                usage.path("total_tokens").asLong() - input);
        return new Usage(
                input,
                output,
                cached,
                false,
                usage.at("/prompt_tokens_details/cache_write_tokens").asLong());
    }

    public ChatReply costing(int inputTokens, int outputTokens) {
        ObjectNode counted = body.deepCopy();
        counted.putObject("usage")
                .put("prompt_tokens", inputTokens)
                .put("completion_tokens", outputTokens)
                .put("total_tokens", inputTokens + outputTokens);
        return new ChatReply(status, headers, counted, inWords);
    }

    /** With one more field in the model's message, or another value for one. */
    public ChatReply with(String field, JsonNode value) {
        ObjectNode changed = body.deepCopy();
        changed.withObject("/choices/0/message").set(field, value);
        return new ChatReply(
                status, headers, changed, inWords + ", with " + field + " " + Text.shorten(value.toString(), 200));
    }

    public ChatReply endingIn(String finishReason) {
        ObjectNode changed = body.deepCopy();
        changed.withObject("/choices/0").put("finish_reason", finishReason);
        return new ChatReply(status, headers, changed, inWords + ", with finish_reason \"" + finishReason + "\"");
    }

    /** With the tokens that a model spent on thinking, which show only in the total. */
    public ChatReply thinking(int tokens) {
        ObjectNode changed = body.deepCopy();
        changed.withObject("/usage")
                .put("total_tokens", body.at("/usage/total_tokens").asInt() + tokens);
        return new ChatReply(status, headers, changed, inWords);
    }

    /** As from a server that gives only the two parts. */
    public ChatReply withoutTotal() {
        ObjectNode changed = body.deepCopy();
        changed.withObject("/usage").remove("total_tokens");
        return new ChatReply(status, headers, changed, inWords);
    }

    /** With token counts, and as a stream if the request asks for one. */
    public Encoded encodeFor(ChatRequest request) {
        if (!body.has("choices")) {
            return new Encoded("application/json", body.toString());
        }
        int outputTokens = body.at("/choices/0/message").toString().length() / ChatRequest.BYTES_PER_TOKEN;
        ObjectNode whole = body.has("usage") ? body : costing(request.tokens(), outputTokens).body;
        if (!request.body().path("stream").asBoolean()) {
            return new Encoded(
                    "application/json",
                    envelope("chat.completion", request).setAll(whole).toString());
        }
        ObjectNode delta = whole.at("/choices/0/message").deepCopy();
        for (int i = 0; i < delta.path("tool_calls").size(); i++) {
            delta.withObject("/tool_calls/" + i).put("index", i);
        }
        ObjectNode first = envelope("chat.completion.chunk", request);
        first.putArray("choices")
                .addObject()
                .put("index", 0)
                .putNull("finish_reason")
                .set("delta", delta);
        ObjectNode last = envelope("chat.completion.chunk", request).set("usage", whole.get("usage"));
        last.putArray("choices")
                .addObject()
                .put("index", 0)
                .put("finish_reason", whole.at("/choices/0/finish_reason").asText())
                .putObject("delta");
        return new Encoded("text/event-stream", "data: " + first + "\n\ndata: " + last + "\n\ndata: [DONE]\n\n");
    }

    private static ObjectNode envelope(String object, ChatRequest request) {
        return Json.object()
                .put("id", "chatcmpl-" + request.messages().size())
                .put("object", object)
                .put("created", Instant.now().getEpochSecond())
                .put("model", request.body().path("model").asText());
    }
}
