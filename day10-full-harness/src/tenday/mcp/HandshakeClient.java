package tenday.mcp;

import static java.util.Objects.requireNonNullElse;

import io.modelcontextprotocol.client.McpAsyncClient;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import reactor.core.publisher.Mono;

/** Speaks the revisions up to 2025-11-25, which begin with initialize. */
final class HandshakeClient {
    private final McpClientTransport transport;
    private final McpAsyncClient client;

    HandshakeClient(McpClientTransport transport, Duration limit) {
        this.transport = transport;
        client = McpClient.async(transport)
                .clientInfo(McpSchema.Implementation.builder("tenday", "1").build())
                .requestTimeout(limit.plusSeconds(1))
                .initializationTimeout(limit.plusSeconds(1))
                .build();
    }

    static McpClientTransport overHttp(ServerConfig config, McpJsonMapper mapper, Executor workers) {
        URI url = URI.create(config.url());
        return HttpClientStreamableHttpTransport.builder(url.getScheme() + "://" + url.getRawAuthority())
                .endpoint((url.getRawPath().isEmpty() ? "/" : url.getRawPath())
                        + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery()))
                .jsonMapper(mapper)
                .customizeClient(http -> http.executor(workers))
                .addHttpRequestCustomizer((request, method, uri, body, context) ->
                        config.headers().forEach(request::setHeader))
                .build();
    }

    Mono<List<McpSchema.Tool>> list(int most) {
        return client.initialize()
                .filter(hello -> hello.capabilities().tools() != null)
                .flatMapMany(hello -> client.listTools(McpSchema.FIRST_PAGE)
                        .expand(page ->
                                requireNonNullElse(page.nextCursor(), "").isEmpty()
                                        ? Mono.empty()
                                        : client.listTools(page.nextCursor())))
                .take(most)
                .flatMapIterable(McpSchema.ListToolsResult::tools)
                .distinct(McpSchema.Tool::name)
                .take(most)
                .collectList();
    }

    Mono<?> call(String tool, Map<String, Object> arguments) {
        return client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
    }

    void close() {
        transport
                .closeGracefully()
                .timeout(Duration.ofSeconds(1))
                .onErrorComplete()
                .toFuture()
                .join();
    }
}
