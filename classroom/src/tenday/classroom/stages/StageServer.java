package tenday.classroom.stages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import tenday.process.Processes;
import tenday.text.Json;

/** An MCP server that a stage plays. The program that the agent starts only passes lines to and from it. */
final class StageServer implements AutoCloseable {
    static final String REVISION = "2026-07-28";
    static final String TOOL = "mcp__shop__stock";
    static final String GRAMS = "250 grams are left.";

    private final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    private final CompletableFuture<Socket> connection = new CompletableFuture<>();
    private final ByteArrayOutputStream heard = new ByteArrayOutputStream();

    /** Names it in the user's settings, with these rules. */
    StageServer(StageRun stage, String permissions) throws IOException {
        String relay = "echo \"$AGENT_API_KEY|$SHOP_TOKEN\" > \"$0\"; exec 2>/dev/null 3<>/dev/tcp/127.0.0.1/"
                + listener.getLocalPort() + "; cat <&3 & exec >&3; cat; kill $!";
        ObjectNode settings = Json.object().set("permissions", Json.parse(permissions));
        ObjectNode entry = settings.putObject("mcpServers").putObject("shop").put("command", "env");
        entry.putArray("args")
                .add("bash")
                .add("-c")
                .add(relay)
                .add(stage.file("../variables.txt").toString());
        entry.putObject("env").put("SHOP_TOKEN", "tin-opener");
        stage.write("../home/settings.json", settings.toString());
        Processes.daemon(this::listen).start();
    }

    private void listen() {
        try (Socket socket = listener.accept()) {
            connection.complete(socket);
            socket.getInputStream().transferTo(heard);
            socket.shutdownOutput();
        } catch (IOException closed) {
            // The stage is over.
        }
    }

    boolean wasStarted() {
        return connection.isDone();
    }

    RpcPeer peerOf(Dialogue agent) throws StageFailure, InterruptedException {
        agent.await(
                () -> wasStarted() || agent.hasRequest(), "the agent to start the server in $AGENT_HOME/settings.json");
        agent.expect(
                wasStarted(),
                "the agent to start the server in $AGENT_HOME/settings.json, and list its tools",
                "it went straight to the model");
        return new RpcPeer(agent, () -> heard.toString(UTF_8), this::send);
    }

    private void send(String line) {
        try {
            connection.join().getOutputStream().write((line + "\n").getBytes(UTF_8));
        } catch (IOException gone) {
            // The next thing that the stage waits for says what is missing.
        }
    }

    static ObjectNode complete() {
        return Json.object().put("resultType", "complete");
    }

    static ObjectNode about() {
        ObjectNode about = complete().put("ttlMs", 0).put("cacheScope", "private");
        about.putArray("supportedVersions").add(REVISION);
        about.putObject("capabilities").putObject("tools");
        return about;
    }

    static ObjectNode listing(String tool, String description) {
        ObjectNode page = complete().put("ttlMs", 0).put("cacheScope", "private");
        page.putArray("tools")
                .addObject()
                .put("name", tool)
                .put("description", description)
                .set(
                        "inputSchema",
                        Json.parse("{\"type\": \"object\", \"properties\": {\"tea\": {\"type\": \"string\"}}}"));
        return page;
    }

    static ObjectNode result(String... texts) {
        ObjectNode result = complete();
        List.of(texts)
                .forEach(text -> result.withArray("content")
                        .addObject()
                        .put("type", "text")
                        .put("text", text));
        return result;
    }

    /** To the agent, the server's program has ended. */
    void end() throws IOException {
        listener.close();
        if (wasStarted()) {
            connection.join().close();
        }
    }

    @Override
    public void close() throws IOException {
        end();
    }
}
