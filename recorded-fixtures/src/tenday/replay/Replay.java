package tenday.replay;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.common.JsonException;
import com.github.tomakehurst.wiremock.common.Lazy;
import com.github.tomakehurst.wiremock.core.Options;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.http.client.ApacheHttpClientFactory;
import com.github.tomakehurst.wiremock.http.client.HttpClient;
import com.github.tomakehurst.wiremock.standalone.MappingFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tenday.process.TempFolder;

/** One playing of a scenario: a copy of its workspace, and WireMock on loopback in the model's place. */
public final class Replay implements AutoCloseable {
    private final TempFolder folder;
    private final Scenario scenario;
    private final Pairing pairing = new Pairing();
    private final WireMockServer server;
    private final @Nullable Outside outside;

    private Replay(String name, TempFolder folder) throws IOException {
        this.folder = folder;
        scenario = Catalog.copy(name, folder);
        Files.createDirectories(workspace());
        var options = WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .http2PlainDisabled(true)
                .stubRequestLoggingDisabled(true)
                .notMatchedRendererFactory(extensions -> new NoReply())
                .httpClientFactory(Replay::clientOnDemand)
                .usingFilesUnderDirectory(folder.path().toString())
                .extensions(pairing, new FillerTurns(this::proxies), new WindowLimit(scenario.serverWindow()));
        if (scenario.recordedFrom() == null) {
            options.extensions(new TokenMeter());
        }
        try {
            server = new WireMockServer(options);
        } catch (MappingFileException | JsonException e) {
            throw new IOException("A mapping of " + name + " is not valid. " + e.getMessage(), e);
        }
        outside = scenario.watchOutside() ? new Outside(workspace(), home()) : null;
        server.start();
    }

    private boolean proxies() {
        return server.getStubMappings().stream()
                .anyMatch(stub -> stub.getResponse().isProxyResponse());
    }

    /** The client for stubs that proxy. Only recording has those, and a demo need not wait for it. */
    private static HttpClient clientOnDemand(Options options, boolean trustAll, List<String> hosts, boolean useSystem) {
        var client =
                Lazy.lazy(() -> new ApacheHttpClientFactory().buildHttpClient(options, trustAll, hosts, useSystem));
        return request -> client.get().execute(request);
    }

    /** Starts the scenario with this name, or in this folder. A failure's message is written for the user. */
    public static Replay start(String name) throws IOException {
        TempFolder folder = TempFolder.create();
        try {
            return new Replay(name, folder);
        } catch (IOException | RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    public Scenario scenario() {
        return scenario;
    }

    public Path workspace() {
        return folder.path().resolve("workspace");
    }

    /** Stands in for the user's settings folder. */
    public Path home() {
        return folder.path().resolve("home");
    }

    public String baseUrl() {
        return "http://127.0.0.1:" + server.port() + "/v1";
    }

    /** The scenario's own settings, and those that lead an agent here. */
    public Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>(scenario.settings());
        settings.putAll(Map.of("AGENT_BASE_URL", baseUrl(), "AGENT_MODEL", "replay", "AGENT_HOME", home().toString()));
        return settings;
    }

    /** Where the agent left the script, if it did: the step, what was expected and what came. */
    public Optional<String> mismatch() {
        return Mismatch.describe(server, pairing.complaint());
    }

    /** What got out of the workspace, if the scenario watches for that. Ask once, after the run. */
    public Optional<String> escapes() throws IOException {
        return outside == null ? Optional.empty() : Optional.of(outside.report());
    }

    @Override
    public void close() throws IOException {
        server.stop();
        folder.close();
        if (outside != null) {
            outside.close();
        }
    }

    /** A request, and what it was answered. */
    public record Exchange(JsonNode request, JsonNode response) {}

    /** All that the replay has heard, oldest first. */
    public List<Exchange> exchanges() {
        List<Exchange> all = new ArrayList<>();
        server.getAllServeEvents()
                .forEach(event -> all.add(
                        0,
                        new Exchange(
                                Bodies.json(event.getRequest().getBody()),
                                Bodies.json(event.getResponse().getBody()))));
        return all;
    }
}
