package tenday.replay;

import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.extension.requestfilter.RequestFilterAction;
import com.github.tomakehurst.wiremock.extension.requestfilter.StubRequestFilterV2;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tenday.chat.ChatRequest;

/** Rejects, as a real provider does, a conversation whose calls and results do not pair up. */
public final class Pairing implements StubRequestFilterV2 {
    private volatile @Nullable String complaint;

    @Override
    public RequestFilterAction filter(Request request, ServeEvent event) {
        Optional<String> fault = new ChatRequest(Bodies.json(request.getBody())).pairingFault();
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
