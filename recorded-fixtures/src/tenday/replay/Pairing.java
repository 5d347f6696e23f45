package tenday.replay;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.extension.requestfilter.RequestFilterAction;
import com.github.tomakehurst.wiremock.extension.requestfilter.StubRequestFilterV2;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Rejects, as a real provider does, a conversation whose calls and results do not pair up. */
public final class Pairing implements StubRequestFilterV2 {
    private volatile @Nullable String complaint;

    /** The first fault in these Chat Completions messages, if they have one. */
    public static Optional<String> fault(JsonNode messages) {
        List<String> waiting = new ArrayList<>();
        for (JsonNode message : messages) {
            if (message.path("role").asText().equals("tool")) {
                String id = message.path("tool_call_id").asText();
                if (!waiting.remove(id)) {
                    return Optional.of("a result for \"" + id + "\", which is not a waiting call");
                }
            } else if (waiting.isEmpty()) {
                message.path("tool_calls")
                        .forEach(call -> waiting.add(call.path("id").asText()));
            } else {
                break;
            }
        }
        return waiting.stream().findFirst().map(id -> "no result for the call \"" + id + "\"");
    }

    @Override
    public RequestFilterAction filter(Request request, ServeEvent event) {
        Optional<String> fault = fault(Bodies.json(request.getBody()).path("messages"));
        if (fault.isEmpty()) {
            return RequestFilterAction.continueWith(request);
        }
        complaint = fault.get();
        var error = Map.of("type", "invalid_request_error", "message", "The messages have " + fault.get() + ".");
        return RequestFilterAction.stopWith(
                WireMock.jsonResponse(Map.of("error", error), 400).build());
    }

    Optional<String> complaint() {
        return Optional.ofNullable(complaint);
    }

    @Override
    public String getName() {
        return "pairing";
    }
}
