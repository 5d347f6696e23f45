package tenday.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import tenday.http.Endpoint;
import tenday.replay.Pairing;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.text.Json;

/** WireMock in a provider's place, for tests. Like a provider, it rejects unpaired calls and results. */
public final class FakeProvider implements AfterEachCallback, AutoCloseable {
    private final List<LoggedRequest> received = new CopyOnWriteArrayList<>();
    private final WireMockServer server;
    private volatile Function<JsonNode, ResponseDefinitionBuilder> script = request -> Replies.status(418, "no script");

    public FakeProvider() {
        server = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .containerThreads(64) // A delayed reply keeps its thread, even after the client has gone.
                .disableRequestJournal()
                .templatingEnabled(false)
                .jettyStopTimeout(0L)
                .extensions(new Pairing(), new Script()));
        server.start();
        server.stubFor(WireMock.any(WireMock.anyUrl()));
    }

    /** Gives these replies in order, and the last one again and again. */
    public FakeProvider replies(ResponseDefinitionBuilder... replies) {
        AtomicInteger next = new AtomicInteger();
        return repliesWith(request -> replies[Math.min(next.getAndIncrement(), replies.length - 1)]);
    }

    public FakeProvider repliesWith(Function<JsonNode, ResponseDefinitionBuilder> newScript) {
        received.clear();
        script = newScript;
        return this;
    }

    public Map<String, String> settings() {
        return Map.of("AGENT_BASE_URL", "http://127.0.0.1:" + server.port() + "/v1", "AGENT_MODEL", "test-model");
    }

    public Endpoint endpoint(String... extraSettings) throws Stop {
        Map<String, String> all = new HashMap<>(settings());
        for (int i = 0; i < extraSettings.length; i += 2) {
            all.put(extraSettings[i], extraSettings[i + 1]);
        }
        return new Endpoint(Target.from(Settings.of(all), warning -> {}), Map.of());
    }

    public List<LoggedRequest> received() {
        return received;
    }

    public List<JsonNode> requests() {
        return received.stream().map(FakeProvider::body).toList();
    }

    public JsonNode lastRequest() {
        return body(received.get(received.size() - 1));
    }

    /** The tool results in the last request, as the model would read them. */
    public List<String> results() {
        return lastRequest()
                .path("messages")
                .valueStream()
                .filter(message -> message.has("tool_call_id"))
                .map(message -> message.path("content").asText())
                .toList();
    }

    private static JsonNode body(LoggedRequest request) {
        return Json.parse(new String(request.getBody(), UTF_8));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        close();
    }

    @Override
    public void close() {
        server.stop();
    }

    private final class Script implements ResponseDefinitionTransformerV2 {
        @Override
        public ResponseDefinition transform(ServeEvent event) {
            received.add(event.getRequest());
            return script.apply(body(event.getRequest())).build();
        }

        @Override
        public String getName() {
            return "script";
        }
    }
}
