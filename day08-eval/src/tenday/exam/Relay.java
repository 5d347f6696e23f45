package tenday.exam;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpTimeoutException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.chat.ChatReply;
import tenday.http.Diagnosis;
import tenday.http.Endpoint;
import tenday.http.ProviderException;
import tenday.http.Response;
import tenday.loop.Usage;
import tenday.text.Json;
import tenday.text.Keys;

/**
 * Stands between one trial and the provider. Every agent is measured the same way, by what really travelled, and
 * none of them is given the key.
 */
final class Relay implements AutoCloseable {
    private static final int MAX_REQUEST_BYTES = 32 * 1024 * 1024;

    private final Endpoint endpoint;
    private final Keys keys;
    // Any program on this machine can reach the port. Only the trial knows the pass.
    private final String pass = UUID.randomUUID().toString();
    private final HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Transcript transcript = new Transcript();
    private int requests;
    private int replies;
    private Usage usage = Usage.NONE;
    private @Nullable ProviderException lastFailure;

    Relay(Endpoint endpoint, Keys keys) throws IOException {
        this.endpoint = endpoint;
        this.keys = keys;
        server.createContext("/", this::relay);
        server.setExecutor(threads);
        server.start();
    }

    /** Under our names and under those that most other agents read. */
    Map<String, String> variables() {
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
        return Map.of(
                "AGENT_BASE_URL",
                url,
                "AGENT_API_KEY",
                pass,
                "AGENT_MODEL",
                endpoint.model(),
                "OPENAI_BASE_URL",
                url,
                "OPENAI_API_KEY",
                pass,
                "NO_PROXY",
                "127.0.0.1");
    }

    private void relay(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode body = Json.parse(new String(exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES), UTF_8));
            if (!("Bearer " + pass).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                answer(exchange, 401, "Send the key that is in AGENT_API_KEY.");
            } else if (exchange.getRequestURI().getPath().endsWith("/chat/completions")
                    && body instanceof ObjectNode request) {
                forward(request, exchange);
            } else {
                answer(exchange, 404, "Only Chat Completions requests are relayed.");
            }
        } catch (InterruptedException trialOver) {
            Thread.currentThread().interrupt();
        }
    }

    private void forward(ObjectNode request, HttpExchange exchange) throws IOException, InterruptedException {
        countRequest();
        transcript.asked(request);
        try {
            Response response = endpoint.exchange(request);
            // A plain reply is one JSON value. A streamed one is many, each on a line that starts with "data:".
            List<JsonNode> values = Stream.concat(
                            Stream.of(response.body()),
                            response.body()
                                    .lines()
                                    .filter(line -> line.startsWith("data:"))
                                    .map(line -> line.substring("data:".length())))
                    .map(Json::parse)
                    .toList();
            boolean replied = response.statusCode() == 200
                    && values.stream().anyMatch(value -> value.has("choices"))
                    && values.stream().noneMatch(value -> value.hasNonNull("error"));
            Usage used = values.stream()
                    .filter(value -> value.hasNonNull("usage"))
                    .map(ChatReply::usageIn)
                    .reduce(Usage.NONE, (earlier, later) -> later);
            if (replied) {
                transcript.replied(values);
            } else {
                transcript.add("error " + response.statusCode(), response.body());
            }
            count(replied ? null : Diagnosis.of(endpoint.failure(response)), used);
            for (String header : List.of("Content-Type", "Retry-After", "retry-after-ms", "x-should-retry")) {
                response.headers()
                        .firstValue(header)
                        .ifPresent(value -> exchange.getResponseHeaders().set(header, value));
            }
            answer(exchange, response.statusCode(), response.body());
        } catch (ProviderException unanswered) {
            count(unanswered, Usage.NONE);
            answer(exchange, 502, unanswered.detail());
        }
    }

    private void answer(HttpExchange exchange, int status, String body) throws IOException {
        byte[] bytes = keys.hide(body).getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    private synchronized void countRequest() {
        requests++;
    }

    private synchronized void count(@Nullable ProviderException failure, Usage used) {
        replies += failure == null ? 1 : 0;
        usage = usage.plus(used);
        lastFailure = failure;
    }

    String transcript() {
        return keys.hide(transcript.text());
    }

    synchronized boolean wasUsed() {
        return requests > 0;
    }

    synchronized int replies() {
        return replies;
    }

    synchronized Usage usage() {
        return usage;
    }

    /** A provider that was asked and has said nothing at all has failed too. */
    synchronized Optional<ProviderException> lastFailure() {
        return lastFailure == null && requests > 0 && replies == 0
                ? Optional.of(endpoint.failure(new HttpTimeoutException("no reply came before the trial ended")))
                : Optional.ofNullable(lastFailure);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
