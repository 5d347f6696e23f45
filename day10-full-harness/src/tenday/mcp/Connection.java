package tenday.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.client.McpAsyncClient;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;
import tenday.loop.ToolException;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Text;

/** One server, through the official SDK. Whatever goes wrong with it becomes a sentence. */
final class Connection implements AutoCloseable {
    private static final int MAX_TOOLS = 200;

    private final ObjectMapper json = new ObjectMapper(Json.limitedFactory());
    private final ServerConfig config;
    private final McpClientTransport transport;
    private final McpAsyncClient client;
    private final CompletableFuture<String> death;

    Connection(ServerConfig config, Processes processes) throws IOException, Stop {
        this.config = config;
        var mapper = new JacksonMcpJsonMapper(json);
        if (config.url().isEmpty()) {
            var started = new ProcessTransport(config, processes, mapper);
            transport = started;
            death = started.death;
        } else {
            URI url = URI.create(config.url());
            transport = HttpClientStreamableHttpTransport.builder(url.getScheme() + "://" + url.getRawAuthority())
                    .endpoint((url.getRawPath().isEmpty() ? "/" : url.getRawPath())
                            + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery()))
                    .jsonMapper(mapper)
                    .addHttpRequestCustomizer((request, method, uri, body, context) ->
                            config.headers().forEach(request::setHeader))
                    .build();
            death = new CompletableFuture<>();
        }
        client = McpClient.async(transport)
                .clientInfo(McpSchema.Implementation.builder("tenday", "1").build())
                .requestTimeout(config.limit().plusSeconds(1))
                .initializationTimeout(config.limit().plusSeconds(1))
                .build();
    }

    String name() {
        return config.name();
    }

    /** Every tool's description, from all pages. */
    List<JsonNode> list() throws ToolException, InterruptedException {
        if (await(client.initialize()).capabilities().tools() == null) {
            return List.of();
        }
        List<JsonNode> tools = new ArrayList<>();
        Set<String> cursors = new HashSet<>();
        String cursor = null;
        do {
            var page = await(client.listTools(cursor));
            page.tools().forEach(tool -> tools.add(json.valueToTree(tool)));
            cursor = page.nextCursor();
            if (tools.size() > MAX_TOOLS || cursors.size() > MAX_TOOLS) {
                throw new ToolException("It lists more than the limit of " + MAX_TOOLS + " tools.");
            }
        } while (cursor != null && !cursor.isEmpty() && cursors.add(cursor));
        return tools;
    }

    JsonNode call(String tool, JsonNode arguments) throws ToolException, InterruptedException {
        ObjectNode request = Json.object().put("name", tool).set("arguments", arguments);
        return json.valueToTree(await(client.callTool(json.convertValue(request, McpSchema.CallToolRequest.class))));
    }

    private <T> T await(Mono<T> request) throws ToolException, InterruptedException {
        CompletableFuture<T> reply = request.toFuture();
        try {
            CompletableFuture.anyOf(reply, death).get(config.limit().toMillis(), TimeUnit.MILLISECONDS);
            if (!reply.isDone()) {
                throw new ToolException(("The server has ended. " + death.get()).strip());
            }
            return reply.get();
        } catch (TimeoutException e) {
            throw new ToolException(
                    "The server did not answer in " + config.limit().toSeconds() + " s (its timeout_seconds).");
        } catch (ExecutionException e) {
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
        transport
                .closeGracefully()
                .timeout(Duration.ofSeconds(1))
                .onErrorComplete()
                .toFuture()
                .join();
    }
}
