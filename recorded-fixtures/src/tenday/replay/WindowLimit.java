package tenday.replay;

import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.extension.requestfilter.RequestFilterAction;
import com.github.tomakehurst.wiremock.extension.requestfilter.StubRequestFilterV2;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.util.Map;
import tenday.chat.ChatRequest;

/** Rejects, as a real provider does, a request that is larger than the model's context window. */
record WindowLimit(int window) implements StubRequestFilterV2 {
    @Override
    public RequestFilterAction filter(Request request, ServeEvent event) {
        int tokens = new ChatRequest(Bodies.json(request.getBody())).tokens();
        if (tokens <= window) {
            return RequestFilterAction.continueWith(request);
        }
        String message = "The maximum context length is " + window + " tokens, and this request has " + tokens + ".";
        var error = Map.of("code", "context_length_exceeded", "message", message);
        return RequestFilterAction.stopWith(
                WireMock.jsonResponse(Map.of("error", error), 400).build());
    }

    @Override
    public String getName() {
        return "window-limit";
    }
}
