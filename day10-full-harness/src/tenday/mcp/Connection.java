package tenday.mcp;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.client.McpAsyncClient;
import io.modelcontextprotocol.modern.client.McpClient;
import io.modelcontextprotocol.modern.client.transport.HttpClientMcpTransport;
import io.modelcontextprotocol.modern.client.transport.McpHttpRequestCustomizer;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tenday.http.HttpThreads;
import tenday.loop.ToolException;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Text;

/** One server, through the official SDK, in whichever revision it speaks. Whatever goes wrong with it becomes a sentence. */
final class Connection implements AutoCloseable {
    private static final int MAX_TOOLS = 200;
    private static final String REVISION = "2026-07-28";
    // An older server may pass over a request that it does not know.
    private static final Duration TO_DISCOVER = Duration.ofSeconds(5);

    private final ObjectMapper json = new ObjectMapper(Json.limitedFactory());
    private final JacksonMcpJsonMapper mapper = new JacksonMcpJsonMapper(json);
    private final HttpThreads threads = new HttpThreads();
    private final ServerConfig config;
    private final Processes processes;
    private final McpAsyncClient client;
    private volatile @Nullable ProcessTransport process;
    private volatile @Nullable HandshakeClient older;

    Connection(ServerConfig config, Processes processes) throws IOException, Stop {
        this.config = config;
        this.processes = processes;
        process = config.url().isEmpty() ? new ProcessTransport(config, processes, mapper) : null;
        client = McpClient.async(process != null ? process : threads.create(this::overHttp))
                .jsonMapper(mapper)
                .clientInfo(McpSchema.Implementation.builder("tenday", "1").build())
                .roundTimeout(config.limit().plusSeconds(1))
                .maxListPages(MAX_TOOLS)
                .build();
    }

    private HttpClientMcpTransport overHttp(Executor workers) {
        return HttpClientMcpTransport.builder(URI.create(config.url()))
                .jsonMapper(mapper)
                .customizeClient(http -> http.executor(workers))
                .requestCustomizer(McpHttpRequestCustomizer.fromSync(
                        (request, headers, context) -> config.headers().forEach(headers::set)))
                .build();
    }

    String name() {
        return config.name();
    }

    /** Every tool's description, from all pages. */
    List<JsonNode> list() throws ToolException, IOException, Stop, InterruptedException {
        CompletableFuture<Optional<McpSchema.DiscoverResult>> discovery = client.discover()
                .filter(found -> found.supportedVersions().contains(REVISION))
                .onErrorComplete(error -> !(error instanceof McpException refusal
                        && refusal.error().code() == McpSchema.ErrorCodes.UNSUPPORTED_PROTOCOL_VERSION))
                .singleOptional()
                .toFuture();
        Optional<McpSchema.DiscoverResult> found = await(Mono.fromFuture(discovery, true)
                .timeout(
                        Collections.min(List.of(TO_DISCOVER, config.limit().dividedBy(2))),
                        Mono.just(Optional.empty())));
        if (found.isEmpty()) {
            try {
                return limited(await(shakeHands().list(MAX_TOOLS + 1)));
            } catch (ToolException refused) {
                found = discovery
                        .exceptionally(error -> Optional.empty())
                        .getNow(Optional.empty()); // It may only have been slow to start.
                if (found.isEmpty()) {
                    throw refused;
                }
                older = null;
            }
        }
        return found.get().capabilities().tools() == null
                ? List.of()
                : limited(await(client.listTools().list()).tools());
    }

    private HandshakeClient shakeHands() throws IOException, Stop {
        if (process != null && process.death.isDone()) { // Some servers end if the first request is not initialize.
            process.close();
            process = new ProcessTransport(config, processes, mapper);
        }
        older = new HandshakeClient(
                process != null
                        ? process
                        : threads.create(workers -> HandshakeClient.overHttp(config, mapper, workers)),
                config.limit());
        return older;
    }

    private List<JsonNode> limited(List<?> tools) throws ToolException {
        if (tools.size() > MAX_TOOLS) {
            throw new ToolException("It lists more than the limit of " + MAX_TOOLS + " tools.");
        }
        return tools.stream().<JsonNode>map(json::valueToTree).toList();
    }

    JsonNode call(String tool, JsonNode arguments) throws ToolException, InterruptedException {
        Map<String, Object> fields = json.convertValue(arguments, new TypeReference<>() {});
        return json.valueToTree(
                older != null
                        ? await(older.call(tool, fields))
                        : await(client.tool(tool).arguments(fields).call()));
    }

    private <T> T await(Mono<T> request) throws ToolException, InterruptedException {
        CompletableFuture<T> reply = request.toFuture();
        try {
            return reply.get(config.limit().toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new ToolException(
                    "The server did not answer in " + config.limit().toSeconds() + " s (its timeout_seconds).");
        } catch (ExecutionException e) {
            if (process != null && process.death.isDone()) {
                throw new ToolException(("The server has ended. " + process.death.join()).strip());
            }
            String why = Stream.iterate(e.getCause(), Objects::nonNull, Throwable::getCause)
                    .map(cause ->
                            cause instanceof ConnectException ? "Nothing answers at its URL." : cause.getMessage())
                    .filter(Objects::nonNull)
                    .reduce("no reason given", (outer, inner) -> inner);
            throw new ToolException("The server failed: " + Text.shorten(why, 500));
        } finally {
            reply.cancel(true);
        }
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
        } else if (older != null) {
            older.close();
        }
        threads.close();
    }
}
