package tenday.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.Options;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.http.HttpHeader;
import com.github.tomakehurst.wiremock.http.HttpHeaders;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.http.Response;
import com.github.tomakehurst.wiremock.http.client.HttpClientFactory;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tenday.text.Json;

/** WireMock as a proxy that records. Its own client would send a key to any certificate, so it is given ours. */
final class RecordingProxy implements AutoCloseable {
    interface Upstream {
        Exchange answer(ObjectNode request) throws InterruptedException;
    }

    // Any program on this machine can reach the port. Only the demo knows the pass.
    private final String pass = "/" + UUID.randomUUID();
    private final WireMockServer server;

    RecordingProxy(Upstream upstream) {
        HttpClientFactory clients = (Options options, boolean trustAll, List<String> hosts, boolean system) ->
                request -> forward(request, upstream);
        server = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .http2PlainDisabled(true)
                .gzipDisabled(true)
                .extensions(clients));
        server.start();
        server.stubFor(WireMock.post(pass + "/v1/chat/completions")
                .willReturn(WireMock.aResponse().proxiedFrom("http://127.0.0.1")));
    }

    private static Response forward(Request request, Upstream upstream) throws IOException {
        try {
            Exchange exchange = upstream.answer((ObjectNode) json(request.getBody()));
            return Response.response()
                    .status(exchange.status())
                    .headers(new HttpHeaders(new HttpHeader("Content-Type", "application/json")))
                    .body(exchange.response().toString().getBytes(UTF_8))
                    .fromProxy(true)
                    .build();
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    /** The one mapping that sends a demo's requests here. */
    Map<String, JsonNode> mapping() {
        ObjectNode stub = Json.object();
        stub.putObject("request").put("method", "POST");
        stub.putObject("response").put("proxyBaseUrl", "http://127.0.0.1:" + server.port() + pass);
        return Map.of("proxy.json", stub);
    }

    /** What the proxy's journal holds, oldest first. Passing faults, such as a rate limit, are left out. */
    List<Exchange> exchanges() {
        List<Exchange> all = new ArrayList<>();
        for (ServeEvent event : server.getAllServeEvents()) {
            int status = event.getResponse().getStatus();
            if (status == 200 || status == 400) {
                all.add(
                        0,
                        new Exchange(
                                json(event.getRequest().getBody()),
                                status,
                                json(event.getResponse().getBody())));
            }
        }
        return all;
    }

    private static JsonNode json(byte[] body) {
        return Json.parse(new String(body, UTF_8));
    }

    @Override
    public void close() {
        server.stop();
    }
}
