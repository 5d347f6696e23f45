package tenday.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tenday.chat.ChatRequest.BYTES_PER_TOKEN;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.extension.ResponseTransformerV2;
import com.github.tomakehurst.wiremock.http.Response;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import tenday.chat.ChatRequest;

/**
 * Gives a scripted reply its token counts. Numbers written into a script would be made up, so they are
 * taken from what really travelled, at four bytes a token. What a request shares with the start of
 * the one before counts as cached.
 */
final class TokenMeter implements ResponseTransformerV2 {
    private final Map<String, byte[]> previous = new HashMap<>();

    @Override
    public synchronized Response transform(Response response, ServeEvent event) {
        if (!(Bodies.json(response.getBody()) instanceof ObjectNode reply)
                || !reply.has("choices")
                || reply.has("usage")) {
            return response;
        }
        ChatRequest request = new ChatRequest(Bodies.json(event.getRequest().getBody()));
        byte[] prompt = request.prompt();
        // Conversations are told apart by their task, so those that run side by side do not disturb each other's
        // counts.
        byte[] before = previous.put(request.task(), prompt);
        int firstChange = before == null ? 0 : Arrays.mismatch(before, prompt);
        reply.putObject("usage")
                .put("prompt_tokens", prompt.length / BYTES_PER_TOKEN)
                .put(
                        "completion_tokens",
                        reply.at("/choices/0/message").toString().getBytes(UTF_8).length / BYTES_PER_TOKEN)
                .putObject("prompt_tokens_details")
                .put("cached_tokens", (firstChange < 0 ? prompt.length : firstChange) / BYTES_PER_TOKEN);
        return Response.Builder.like(response)
                .but()
                .body(reply.toString().getBytes(UTF_8))
                .build();
    }

    @Override
    public String getName() {
        return "token-meter";
    }
}
