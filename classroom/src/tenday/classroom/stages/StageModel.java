package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.text.Json;

/** WireMock in the model's place. It hands each request to the stage that owns the address, and waits for the reply. */
final class StageModel implements AutoCloseable, ResponseDefinitionTransformerV2 {
    private final Map<String, Address> open = new ConcurrentHashMap<>();
    private final AtomicInteger addresses = new AtomicInteger();
    private final EventStream.Sender streams = new EventStream.Sender();
    private final StartQueue starts = new StartQueue(Runtime.getRuntime().availableProcessors(), Duration.ofSeconds(1));
    private final WireMockServer server;

    /**
     * A request that waits for its reply.
     *
     * @param line its method, and its path below the base URL
     * @param events what is sent if the reply's body is empty
     */
    record Incoming(
            String line,
            String authorization,
            String contentType,
            String text,
            ChatRequest request,
            CompletableFuture<ChatReply> reply,
            EventStream events) {}

    /** A base URL, and the requests that come to it. */
    final class Address implements AutoCloseable {
        private final String id = "run" + addresses.incrementAndGet();
        final BlockingQueue<Incoming> inbox = new LinkedBlockingQueue<>();
        private final Runnable hasStarted;

        private Address(Runnable hasStarted) {
            this.hasStarted = hasStarted;
            open.put(id, this);
        }

        private void receive(Incoming incoming) {
            hasStarted.run();
            inbox.add(incoming);
        }

        String baseUrl() {
            return "http://127.0.0.1:" + server.port() + "/" + id + "/v1";
        }

        @Override
        public void close() {
            hasStarted.run();
            open.remove(id);
        }
    }

    StageModel() {
        server = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .containerThreads(100)
                .http2PlainDisabled(true)
                .gzipDisabled(true)
                .disableRequestJournal()
                .stubRequestLoggingDisabled(true)
                .mappingSource(new NoStubFiles())
                .templatingEnabled(false)
                .httpClientFactory((options, trustAll, hosts, useSystem) -> request -> {
                    throw new IOException("No stage forwards a request.");
                })
                .extensions(this, streams));
        server.start();
        server.addStubMapping(WireMock.any(WireMock.anyUrl()).build());
    }

    /** For an agent that is about to start. It waits while others are starting, and lower ranks go first. */
    Address newAddress(int rank) throws InterruptedException {
        return new Address(starts.enter(rank));
    }

    @Override
    public ResponseDefinition transform(ServeEvent event) {
        var http = event.getRequest();
        String id = http.getUrl().replaceFirst("^/(\\w*).*", "$1");
        String text = new String(http.getBody(), UTF_8);
        Incoming incoming = new Incoming(
                http.getMethod() + " " + http.getUrl().replaceFirst("^/\\w+/v1", ""),
                requireNonNullElse(http.getHeader("Authorization"), ""),
                requireNonNullElse(http.getHeader("Content-Type"), ""),
                text,
                new ChatRequest(Json.parse(text)),
                new CompletableFuture<>(),
                new EventStream(() -> open.containsKey(id)));
        ChatReply gone = ChatReply.error(
                404, "not_found", "Send requests to the whole of AGENT_BASE_URL, followed by /chat/completions.");
        Optional.ofNullable(open.get(id)).ifPresent(address -> address.receive(incoming));
        try {
            while (open.containsKey(id) && !incoming.reply().isDone()) {
                incoming.reply()
                        .copy()
                        .completeOnTimeout(gone, 100, TimeUnit.MILLISECONDS)
                        .get();
            }
        } catch (InterruptedException | ExecutionException e) {
            Thread.currentThread().interrupt();
        }
        ChatReply reply = incoming.reply().getNow(gone);
        return reply.status() == 200 && reply.body().isEmpty()
                ? streams.definitionOf(event, incoming.events())
                : definitionOf(reply, incoming.request());
    }

    private static ResponseDefinition definitionOf(ChatReply reply, ChatRequest request) {
        if (reply.status() == 0) {
            return WireMock.aResponse()
                    .withFault(Fault.CONNECTION_RESET_BY_PEER)
                    .build();
        }
        ChatReply.Encoded body = reply.encodeFor(request);
        ResponseDefinitionBuilder response = WireMock.status(reply.status())
                .withHeader("Content-Type", body.contentType())
                .withBody(body.text().getBytes(UTF_8));
        reply.headers().forEach(response::withHeader);
        return response.build();
    }

    @Override
    public String getName() {
        return "stage-model";
    }

    @Override
    public void close() {
        open.clear();
        server.stop();
    }
}
