import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import io.modelcontextprotocol.modern.server.transport.StdioMcpTransport;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/** An MCP server on the official Java SDK. It speaks only the current revision, or only the older ones. */
public class SdkServer {
    static final McpJsonMapper JSON = new JacksonMcpJsonMapper(new ObjectMapper());
    static final Map<String, Object> SCHEMA =
            Map.of("type", "object", "properties", Map.of("tea", Map.of("type", "string")));

    public static void main(String[] args) throws InterruptedException {
        if (args[0].equals("current")) {
            serveTheCurrentRevision();
        } else {
            io.modelcontextprotocol.server.McpServer.sync(new StdioServerTransportProvider(JSON))
                    .serverInfo("shop", "1")
                    .toolCall(
                            Tool.builder("stock", SCHEMA).build(),
                            (exchange, request) -> CallToolResult.builder()
                                    .addTextContent(
                                            "older: " + request.arguments().get("tea"))
                                    .build())
                    .build();
        }
        new CountDownLatch(1).await(); // The agent ends it.
    }

    static void serveTheCurrentRevision() {
        McpSyncTool stock = McpSyncTool.of(
                McpSchema.Tool.builder("stock", SCHEMA).build(),
                (context, request) -> McpSyncResponse.result(McpSchema.CallToolResult.builder()
                        .addContent(McpSchema.TextContent.builder(
                                        "current: " + request.arguments().get("tea"))
                                .build())
                        .build()));
        McpServer server = McpServer.builder()
                .serverInfo(McpSchema.Implementation.builder("shop", "1").build())
                .jsonMapper(JSON)
                .feature(ToolsFeature.ofSync(new McpSyncToolRepository() {
                    @Override
                    public ToolsPage list(McpRequestContext context, String cursor) {
                        return ToolsPage.of(List.of(stock.definition()));
                    }

                    @Override
                    public McpSyncTool find(McpRequestContext context, String name) {
                        return stock;
                    }
                }))
                .build();
        new StdioMcpTransport(server, JSON).start().block();
    }
}
