package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tenday.chat.ChatReply;
import tenday.text.Json;
import tenday.text.Text;

/** The stage's end of a JSON-RPC connection with the agent, with one message on each line. */
final class RpcPeer {
    private final Dialogue agent;
    private final Supplier<String> heard;
    private final Consumer<String> sendLine;
    private int read;
    private int lastId;

    /** @param heard all that the agent has written so far */
    RpcPeer(Dialogue agent, Supplier<String> heard, Consumer<String> sendLine) {
        this.agent = agent;
        this.heard = heard;
        this.sendLine = sendLine;
    }

    boolean hasNext() {
        return heard.get().indexOf('\n', read) >= 0;
    }

    /** Takes what is expected, such as "a reply to initialize". */
    JsonNode next(String what) throws StageFailure, InterruptedException {
        agent.await(this::hasNext, "the agent to send " + what + ", as one line of JSON");
        String line = heard.get().substring(read, heard.get().indexOf('\n', read));
        read += line.length() + 1;
        JsonNode message = Json.parse(line);
        agent.expect(
                message.path("jsonrpc").asText().equals("2.0"),
                what + ": one line of JSON, with \"jsonrpc\": \"2.0\"",
                "the line " + ChatReply.quoted(line));
        return message;
    }

    JsonNode expect(String method) throws StageFailure, InterruptedException {
        JsonNode message = next(method);
        require(message.path("method").asText().equals(method), "the method " + method, message);
        return message;
    }

    void require(boolean holds, String expected, JsonNode came) throws StageFailure {
        agent.expect(holds, expected, Text.shorten(came.toString(), 400));
    }

    /** Returns the id. */
    JsonNode request(String method, JsonNode params) {
        JsonNode id = Json.object().numberNode(++lastId);
        send(Json.object().<ObjectNode>set("id", id).put("method", method).set("params", params));
        return id;
    }

    void sendNotification(String method, JsonNode params) {
        send(Json.object().put("method", method).set("params", params));
    }

    void reply(JsonNode request, JsonNode result) {
        send(Json.object().<ObjectNode>set("id", request.path("id")).set("result", result));
    }

    void refuse(JsonNode request, int code, String why) {
        send(Json.object()
                .<ObjectNode>set("id", request.path("id"))
                .set("error", Json.object().put("code", code).put("message", why)));
    }

    private void send(ObjectNode message) {
        sendLine.accept(Json.object().put("jsonrpc", "2.0").setAll(message).toString());
    }
}
