//JAVA 17+
//SOURCES ../../day10-full-harness/TinyAgent.java

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** Other programs bring tools, over the Model Context Protocol. */
public class Mcp extends TinyAgent {
    Mcp(Options options, User user) throws IOException, InterruptedException {
        super(options, new Provider(), user);
        addServers(this);
    }

    /** Only from the user's own settings. A workspace must not choose a program to run. */
    static void addServers(TinyAgent agent) throws IOException, InterruptedException {
        Path file = agent.permissions.home().resolve("settings.json");
        JsonNode settings = Files.exists(file) ? SettingsFile.READER.readTree(Files.readAllBytes(file)) : parse("{}");
        for (Map.Entry<String, JsonNode> entry : settings.path("mcpServers").properties()) {
            try {
                if (!entry.getValue().path("disabled").asBoolean()) {
                    new Server(entry.getKey(), Connection.start(entry.getValue(), agent.workspace)).addToolsTo(agent);
                }
            } catch (IOException | ToolFailure e) {
                agent.user.tell("Going on without the server " + entry.getKey() + ". " + e.getMessage());
            }
        }
    }

    /** What MCP adds to JSON-RPC: a greeting, a list of tools, and calls. */
    static class Server {
        static final JsonNode META = parse("""
                {"io.modelcontextprotocol/protocolVersion": "2026-07-28",
                 "io.modelcontextprotocol/clientCapabilities": {},
                 "io.modelcontextprotocol/clientInfo": {"name": "tiny-agent", "version": "1"}}""");
        static final JsonNode INITIALIZE = parse("""
                {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "tiny-agent", "version": "1"}}""");
        static final int UNSUPPORTED_VERSION = -32022;

        final String name;
        final Connection connection;
        boolean isOlder;

        Server(String name, Connection connection) {
            this.name = name;
            this.connection = connection;
        }

        void addToolsTo(TinyAgent agent) throws InterruptedException {
            greet();
            ObjectNode params = JSON.createObjectNode();
            for (int pages = 0; pages < 20; pages++) {
                JsonNode page = request("tools/list", params);
                page.path("tools").forEach(listed -> add(listed, agent));
                if (!page.hasNonNull("nextCursor")) {
                    return;
                }
                params.set("cursor", page.get("nextCursor"));
            }
            agent.user.tell("The server " + name + " has more than 20 pages of tools. The rest are left out.");
        }

        /** Whatever the server says of its tool, it is Access.TOOL: we do not know what it does. */
        void add(JsonNode listed, TinyAgent agent) {
            String own = listed.path("name").asText();
            String ours = ("mcp__" + name + "__" + own).replaceAll("[^\\w-]", "_");
            JsonNode schema = listed.path("inputSchema");
            if (ours.length() > 64
                    || agent.tools.containsKey(ours)
                    || !schema.path("type").asText().equals("object")) {
                agent.user.tell(
                        ours + " is left out: its name is too long or taken, or its schema is not an object's.");
                return;
            }
            String description = cut(listed.path("description").asText(own), 2000);
            agent.add(new Tool(ours, Access.TOOL, call -> call(own, call.arguments()), description, schema.toString()));
        }

        String call(String tool, JsonNode arguments) throws InterruptedException {
            JsonNode result = request(
                    "tools/call", JSON.createObjectNode().put("name", tool).set("arguments", arguments));
            String text = result.path("content")
                    .valueStream()
                    .map(part -> part.path("text").asText("[a part that is not text]"))
                    .collect(joining("\n"));
            if (!result.path("resultType").asText("complete").equals("complete")) {
                throw new ToolFailure("The server wants more input, which this agent cannot give.");
            }
            if (result.path("isError").asBoolean()) {
                throw new ToolFailure(text);
            }
            return cut(text, MAX_OUTPUT);
        }

        JsonNode request(String method, ObjectNode params) throws InterruptedException {
            return resultIn(connection.await(send(method, params), 60));
        }

        /** In the current revision, each request says who we are. So the server has nothing to remember. */
        CompletableFuture<JsonNode> send(String method, ObjectNode params) {
            return connection.send(method, isOlder ? params : params.deepCopy().set("_meta", META));
        }

        /** An older server answers the first request with an error, or not at all. It wants "initialize". */
        void greet() throws InterruptedException {
            CompletableFuture<JsonNode> discovery = send("server/discover", JSON.createObjectNode());
            JsonNode reply = connection.await(discovery, 5);
            if (reply.has("result") || reply.at("/error/code").asInt() == UNSUPPORTED_VERSION) {
                return;
            }
            reply = connection.await(connection.send("initialize", INITIALIZE), 60);
            if (reply.has("error") && connection.await(discovery, 5).has("result")) {
                return; // It is a current one, and was only slow to start.
            }
            resultIn(reply);
            isOlder = true;
            connection.write(JSON.createObjectNode().put("method", "notifications/initialized"));
        }

        static JsonNode resultIn(JsonNode reply) {
            if (!reply.has("result")) {
                throw new ToolFailure(
                        "The server failed: " + reply.at("/error/message").asText());
            }
            return reply.get("result");
        }
    }

    /** JSON-RPC with a child process: one message on each line, and a reply has the id of its request. */
    static class Connection {
        final Map<Integer, CompletableFuture<JsonNode>> waiting = new ConcurrentHashMap<>();
        final CompletableFuture<JsonNode> ended = new CompletableFuture<>();
        final PrintWriter out;
        int lastId;

        Connection(Process process) {
            out = new PrintWriter(process.outputWriter(UTF_8));
            new Thread(() -> {
                        process.inputReader(UTF_8).lines().forEach(line -> hear(parse(line)));
                        ended.complete(error("It has ended."));
                    })
                    .start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                out.close(); // That asks it to end.
                ended.completeOnTimeout(error("It was ended."), 1, SECONDS).join();
                Shell.kill(process.toHandle());
            }));
        }

        /** It gets the short list of variables that commands get, and those that its entry names. */
        static Connection start(JsonNode entry, Workspace workspace) throws IOException {
            if (!entry.path("command").isTextual()) {
                throw new IOException("It needs a \"command\". A server with a \"url\" needs the full harness.");
            }
            ProcessBuilder builder = new ProcessBuilder(entry.get("command").asText());
            entry.path("args").forEach(argument -> builder.command().add(argument.asText()));
            builder.environment().keySet().retainAll(Shell.VARIABLES);
            entry.path("env")
                    .forEachEntry((name, value) -> builder.environment().put(name, value.asText()));
            builder.directory(workspace.root().toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
            return new Connection(builder.start());
        }

        CompletableFuture<JsonNode> send(String method, JsonNode params) {
            CompletableFuture<JsonNode> reply = new CompletableFuture<>();
            waiting.put(++lastId, reply);
            write(JSON.createObjectNode()
                    .put("id", lastId)
                    .put("method", method)
                    .set("params", params));
            return reply;
        }

        JsonNode await(CompletableFuture<JsonNode> reply, int seconds) throws InterruptedException {
            try {
                return reply.applyToEither(ended, first -> first).get(seconds, SECONDS);
            } catch (TimeoutException | ExecutionException e) {
                return error("It gave no reply in " + seconds + " s, and may still be working.");
            }
        }

        /** A notification has no id, and needs nothing. An older server may send a request, such as a ping. */
        void hear(JsonNode message) {
            if (!message.has("method") && waiting.containsKey(message.path("id").asInt())) {
                waiting.remove(message.path("id").asInt()).complete(message);
            } else if (message.has("method") && message.has("id")) {
                boolean isPing = message.path("method").asText().equals("ping");
                ObjectNode reply =
                        isPing ? JSON.createObjectNode().set("result", parse("{}")) : error("No such method.");
                write(reply.set("id", message.get("id")));
            }
        }

        void write(ObjectNode message) {
            out.print(JSON.createObjectNode().put("jsonrpc", "2.0").setAll(message) + "\n");
            out.flush();
        }

        static ObjectNode error(String why) {
            return JSON.createObjectNode()
                    .set("error", JSON.createObjectNode().put("code", -32601).put("message", why));
        }
    }

    public static void main(String[] args) throws InterruptedException {
        System.exit(launch(args, Mcp::new));
    }
}
