package tenday.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import tenday.text.Json;

/** Scripted Chat Completions replies for a {@link FakeProvider}. */
public final class Replies {
    private static final AtomicInteger IDS = new AtomicInteger();

    private Replies() {}

    public static ResponseDefinitionBuilder answer(String text) {
        return reply(message(text), "stop");
    }

    public static ResponseDefinitionBuilder calls(ObjectNode... calls) {
        return reply(message(null, calls), "tool_calls");
    }

    public static ResponseDefinitionBuilder cutOff(String text, ObjectNode... calls) {
        return reply(message(text, calls), "length");
    }

    public static ResponseDefinitionBuilder bash(String command) {
        return calls(call("bash", Map.of("command", command)));
    }

    public static ObjectNode call(String tool, Map<String, ?> arguments) {
        return call(tool, new ObjectMapper().valueToTree(arguments).toString());
    }

    public static ObjectNode call(String tool, String arguments) {
        ObjectNode call =
                Json.object().put("id", "call_" + IDS.incrementAndGet()).put("type", "function");
        call.putObject("function").put("name", tool).put("arguments", arguments);
        return call;
    }

    public static ObjectNode message(String text, ObjectNode... calls) {
        ObjectNode message = Json.object().put("role", "assistant").put("content", text);
        if (calls.length > 0) {
            message.putArray("tool_calls").addAll(List.of(calls));
        }
        return message;
    }

    /** Reports 100 input tokens, 40 of them cached, and 10 output tokens. */
    public static ResponseDefinitionBuilder reply(JsonNode message, String finish) {
        return reply(
                message,
                finish,
                "{\"prompt_tokens\":100,\"completion_tokens\":10,\"prompt_tokens_details\":{\"cached_tokens\":40}}");
    }

    public static ResponseDefinitionBuilder reply(JsonNode message, String finish, String usage) {
        return status(
                200,
                "{\"choices\":[{\"message\":%s,\"finish_reason\":\"%s\"}],\"usage\":%s}"
                        .formatted(message, finish, usage));
    }

    public static ResponseDefinitionBuilder status(int status, String body) {
        return WireMock.aResponse()
                .withStatus(status)
                .withHeader("Content-Type", "application/json")
                .withBody(body.getBytes(UTF_8));
    }
}
