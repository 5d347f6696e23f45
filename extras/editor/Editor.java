//JAVA 17+
//SOURCES ../../day10-full-harness/TinyAgent.java

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;

/** One conversation in an editor, over the Agent Client Protocol. The editor takes the terminal's place. */
public class Editor extends TinyAgent {
    final Panel panel;
    Thread turn = new Thread();

    Editor(Options options, Panel panel) throws IOException, InterruptedException {
        super(options, new Provider(), panel);
        this.panel = panel;
        openSession();
    }

    /** Runs a turn, and returns why it ended. */
    synchronized String prompt(JsonNode blocks) throws IOException {
        if (messages.isEmpty() && shell.sandbox().isEmpty()) { // Few users read the editor's log.
            user.answer("There is no sandbox. A command that you allow can do whatever you can.\n\n");
        }
        String text = blocks.valueStream()
                .map(block -> block.path("text").asText(block.path("uri").asText())) // A text, or a link to a file.
                .collect(joining(" "));
        try {
            user.answer(turn(text));
            return Thread.interrupted() ? "cancelled" : "end_turn";
        } catch (InterruptedException e) {
            earlierTasks.add(text);
            return "cancelled";
        } catch (Stop stop) {
            if (stop.exit != Exit.LIMIT) {
                throw stop;
            }
            user.answer(stop.getMessage());
            return Thread.interrupted() ? "cancelled" : "max_turn_requests";
        }
    }

    @Override
    Optional<String> step() throws IOException, InterruptedException {
        throwIfCancelled();
        return super.step();
    }

    /** The editor shows each call, and then its result. A cancelled call gets one too, and the next step throws. */
    @Override
    String resultOf(Call call) {
        panel.callId = UUID.randomUUID().toString();
        panel.update("tool_call", panel.about(call).put("status", "in_progress"));
        String result;
        try {
            throwIfCancelled();
            result = super.resultOf(call);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            result = "Error: The user cancelled the turn. This call has run in part, or not at all.";
        }
        panel.update(
                "tool_call_update",
                panel.showing(result).put("status", result.startsWith("Error:") ? "failed" : "completed"));
        return result;
    }

    static void throwIfCancelled() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** The user, as we reach them through the editor. What we tell them still goes to standard error, which is its log. */
    static class Panel extends User {
        static final JsonNode CHOICES = parse("""
                [{"optionId": "yes", "name": "Allow", "kind": "allow_once"},
                 {"optionId": "no", "name": "Reject", "kind": "reject_once"}]""");

        final Connection connection;
        final String sessionId = UUID.randomUUID().toString();
        String callId = "";

        Panel(Connection connection) {
            this.connection = connection;
        }

        /** Day 6 decides whether to ask. The editor only shows the buttons. */
        @Override
        boolean allows(Call call) {
            ObjectNode question = object().put("sessionId", sessionId).set("options", CHOICES);
            try {
                JsonNode reply =
                        connection.request("session/request_permission", question.set("toolCall", about(call)));
                return reply.at("/result/outcome/optionId").asText().equals("yes");
            } catch (InterruptedException | ExecutionException cancelled) {
                Thread.currentThread().interrupt();
                return false;
            }
        }

        @Override
        void answer(String text) {
            update("agent_message_chunk", object().set("content", textBlock(text)));
        }

        void update(String kind, ObjectNode fields) {
            ObjectNode params = object().put("sessionId", sessionId).set("update", fields.put("sessionUpdate", kind));
            connection.write(object().put("method", "session/update").set("params", params));
        }

        ObjectNode about(Call call) {
            String visible = call.toString().replaceAll("\\p{C}", "?"); // No invisible character may hide a part.
            return showing(visible).put("title", call.name().replaceAll("[^\\w-]", "?"));
        }

        /** An editor takes text for Markdown. Indented, it is shown as it is. */
        ObjectNode showing(String text) {
            ObjectNode fields = object().put("toolCallId", callId);
            fields.putArray("content").addObject().put("type", "content").set("content", textBlock(text.indent(4)));
            return fields;
        }

        static ObjectNode textBlock(String text) {
            return object().put("type", "text").put("text", text);
        }
    }

    /** JSON-RPC over our standard input and output. Both sides send requests, so the reading thread never waits for a turn. */
    static class Connection {
        static final JsonNode ABOUT_US = parse("""
                {"protocolVersion": 1, "agentCapabilities": {}, "agentInfo": {"name": "tiny-agent", "version": "1"}}""");

        final Map<String, Editor> sessions = new HashMap<>();
        final Map<String, CompletableFuture<JsonNode>> waiting = new ConcurrentHashMap<>();
        final Options options;

        Connection(Options options) {
            this.options = options;
        }

        void hear(JsonNode message) {
            JsonNode id = message.path("id");
            JsonNode params = message.path("params");
            Editor session = sessions.get(params.path("sessionId").asText());
            String method = message.path("method").asText();
            if (method.equals("initialize")) {
                reply(id, () -> ABOUT_US);
            } else if (method.equals("session/new")) {
                reply(id, () -> newSession(params));
            } else if (method.equals("session/prompt") && session != null) {
                session.turn = new Thread(() ->
                        reply(id, () -> object().put("stopReason", session.prompt(params.path("prompt")))));
                session.turn.start();
            } else if (method.equals("session/cancel") && session != null) {
                session.turn.interrupt();
            } else if (method.isEmpty() && waiting.containsKey(id.asText())) {
                waiting.remove(id.asText()).complete(message);
            } else if (!method.isEmpty() && message.has("id")) {
                fail(id, -32601, "There is no such method, or no such session.");
            }
        }

        /** The editor says which folder it has open. Where our process was started means nothing. */
        JsonNode newSession(JsonNode params) throws IOException, InterruptedException {
            Path folder = Path.of(params.path("cwd").asText());
            if (!folder.isAbsolute()) {
                throw new IOException("cwd must be a full path.");
            }
            Options there = new Options(
                    folder,
                    options.maxSteps(),
                    options.maxTokens(),
                    options.maxRetries(),
                    options.window(),
                    options.mode(),
                    options.home(),
                    options.verify(),
                    options.sandbox(),
                    options.resume(),
                    options.task());
            Editor session = new Editor(there, new Panel(this));
            sessions.put(session.panel.sessionId, session);
            params.path("mcpServers")
                    .forEach(server -> session.user.tell("Not connected: the MCP server " + server.path("name")));
            return object().put("sessionId", session.panel.sessionId);
        }

        interface Work {
            JsonNode result() throws IOException, InterruptedException;
        }

        /** What would end the program in a terminal ends only this request. */
        void reply(JsonNode id, Work work) {
            try {
                write(object().setAll(Map.of("id", id, "result", work.result())));
            } catch (Stop | ToolFailure e) {
                fail(id, -32603, e.getMessage());
            } catch (IOException | InterruptedException | InvalidPathException e) {
                fail(id, -32603, e.toString());
            }
        }

        void fail(JsonNode id, int code, String why) {
            write(object().setAll(
                            Map.of("id", id, "error", object().put("code", code).put("message", why))));
        }

        JsonNode request(String method, ObjectNode params) throws InterruptedException, ExecutionException {
            String id = UUID.randomUUID().toString();
            CompletableFuture<JsonNode> reply = new CompletableFuture<>();
            waiting.put(id, reply);
            write(object().put("id", id).put("method", method).set("params", params));
            return reply.get();
        }

        synchronized void write(ObjectNode message) {
            System.out.writeBytes((message.put("jsonrpc", "2.0") + "\n").getBytes(UTF_8));
            System.out.flush();
        }

        /** When the editor goes, no command may be left running. */
        void serve() throws InterruptedException {
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(line -> hear(parse(line)));
            for (Editor session : sessions.values()) {
                session.turn.interrupt();
                session.turn.join(5000);
            }
        }
    }

    static ObjectNode object() {
        return JSON.createObjectNode();
    }

    public static void main(String[] args) throws InterruptedException {
        try {
            if (!List.of(args).contains("--acp")) {
                throw new Stop(Exit.USAGE, "An editor starts this, with --acp and any options of TinyAgent.java.");
            }
            String[] words = Stream.of(args)
                    .map(word -> word.equals("--acp") ? "--interactive" : word)
                    .toArray(String[]::new);
            new Connection(Options.of(new CommandLine(words))).serve();
            System.exit(0);
        } catch (Stop stop) {
            new User().tell(stop.getMessage());
            System.exit(stop.exit.code);
        }
    }
}
