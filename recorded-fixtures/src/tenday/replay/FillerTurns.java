package tenday.replay;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.github.tomakehurst.wiremock.extension.requestfilter.RequestFilterAction;
import com.github.tomakehurst.wiremock.extension.requestfilter.RequestWrapper;
import com.github.tomakehurst.wiremock.extension.requestfilter.StubRequestFilterV2;
import com.github.tomakehurst.wiremock.http.Body;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.util.function.BooleanSupplier;

/**
 * Hides the turns that an agent makes up for strict servers. They are no part of the conversation, and would shift
 * what a stub finds by position.
 *
 * @param proxying a real server is behind the stubs, and may need those turns
 */
record FillerTurns(BooleanSupplier proxying) implements StubRequestFilterV2 {
    private static final String TEXT = "I will read your next message before I go on.";

    @Override
    public RequestFilterAction filter(Request request, ServeEvent event) {
        JsonNode body = Bodies.json(request.getBody());
        if (proxying.getAsBoolean()
                || !(body.path("messages") instanceof ArrayNode messages)
                || messages.valueStream().noneMatch(FillerTurns::isFiller)) {
            return RequestFilterAction.continueWith(request);
        }
        messages.removeIf(FillerTurns::isFiller);
        return RequestFilterAction.continueWith(RequestWrapper.create()
                .transformBody(sent -> new Body(body.toString()))
                .wrap(request));
    }

    private static boolean isFiller(JsonNode message) {
        return message.path("role").asText().equals("assistant")
                && message.path("content").asText().equals(TEXT);
    }

    @Override
    public String getName() {
        return "filler-turns";
    }
}
