package tenday.mcp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import tenday.files.Workspace;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.shell.Output;
import tenday.text.Text;
import tenday.trust.Extensions;

/** Starts the servers that the settings name, and ends them. One that does not start costs a warning. */
public final class McpServers implements AutoCloseable {
    private final List<Connection> connections = new ArrayList<>();

    public List<Tool> start(
            Extensions extensions, Settings settings, Processes processes, Supplier<Output> outputs, Listener listener)
            throws Stop, InterruptedException {
        BiConsumer<String, Throwable> warn = (name, why) -> listener.on(
                new Event.Notice("warning", "The MCP server " + name + " is not used. " + why.getMessage()));
        // All start at once, since each may take seconds.
        Map<Connection, FutureTask<List<JsonNode>>> listings = new LinkedHashMap<>();
        for (var entry : entries(extensions).entrySet()) {
            List<String> unused = ServerConfig.unusedFields(entry.getValue());
            if (!unused.isEmpty()) {
                listener.on(new Event.Notice(
                        "warning",
                        "Not used from the MCP server " + entry.getKey() + ": " + String.join(", ", unused) + "."));
            }
            try {
                var workspace = new Workspace(processes.workspace(), processes.userHome());
                Connection connection = new Connection(
                        ServerConfig.of(entry.getKey(), entry.getValue(), settings, workspace), processes);
                connections.add(connection);
                FutureTask<List<JsonNode>> listing = new FutureTask<>(connection::list);
                listings.put(connection, listing);
                Processes.daemon(listing).start();
            } catch (ToolException | IOException | IllegalArgumentException e) {
                warn.accept(entry.getKey(), e);
            }
        }
        List<Tool> tools = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (var listing : listings.entrySet()) {
            Connection server = listing.getKey();
            try {
                List<JsonNode> listed = listing.getValue().get();
                listed.forEach(tool -> tools.add(McpTool.of(
                        server, tool, names, outputs, text -> listener.on(new Event.Notice("warning", text)))));
                listener.on(Event.Notice.info("mcp", server.name() + ": " + Text.count(listed.size(), "tool")));
            } catch (ExecutionException e) {
                warn.accept(server.name(), requireNonNullElse(e.getCause(), e));
                server.close();
            }
        }
        return tools;
    }

    /** The user's own entry wins: their rules for its tools were written with that server in mind. */
    private static Map<String, JsonNode> entries(Extensions extensions) throws Stop {
        Map<String, JsonNode> entries = new TreeMap<>();
        for (Extensions.Source source : extensions.all()) {
            JsonNode servers = source.settings().path("mcpServers");
            if (!servers.isMissingNode() && !servers.isObject()) {
                throw Stop.usage(
                        source.file() + ": write \"mcpServers\" as {\"NAME\": {\"command\": \"…\", \"args\": […]}}.");
            }
            servers.properties().forEach(server -> entries.putIfAbsent(server.getKey(), server.getValue()));
        }
        entries.values().removeIf(server -> server.path("disabled").asBoolean());
        return entries;
    }

    @Override
    public void close() {
        for (Connection connection : connections) {
            connection.close();
        }
    }
}
