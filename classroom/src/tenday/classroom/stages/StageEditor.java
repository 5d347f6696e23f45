package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tenday.chat.ChatReply;
import tenday.text.Json;
import tenday.text.Text;

/** An editor that a stage plays, over the Agent Client Protocol. */
final class StageEditor {
    final Dialogue agent;
    final RpcPeer peer;
    final List<JsonNode> updates = new ArrayList<>();
    Consumer<JsonNode> onUpdate = update -> {};
    private JsonNode prompt = Json.object();

    StageEditor(StageRun stage, String... options) throws IOException, InterruptedException {
        agent = stage.launch(stage.unguardedBut(options), List.of(options), List.of("--acp"));
        peer = new RpcPeer(agent, agent.process()::out, agent.process()::type);
    }

    /** The next message that is not an update. Those are kept. */
    JsonNode next(String what) throws StageFailure, InterruptedException {
        while (true) {
            JsonNode message = peer.next(what);
            if (!message.path("method").asText().equals("session/update")) {
                return message;
            }
            peer.require(message.at("/params/sessionId").isTextual(), "a sessionId in each update", message);
            updates.add(message.at("/params/update"));
            onUpdate.accept(message.at("/params/update"));
        }
    }

    JsonNode replyTo(JsonNode id, String method) throws StageFailure, InterruptedException {
        JsonNode reply = next("a reply to " + method);
        peer.require(
                reply.path("id").equals(id) && !reply.has("method"),
                "a reply to " + method + ", with the id " + id,
                reply);
        return reply;
    }

    JsonNode ask(String method, JsonNode params) throws StageFailure, InterruptedException {
        return replyTo(peer.request(method, params), method);
    }

    void initialize() throws StageFailure, InterruptedException {
        JsonNode reply = ask("initialize", Json.parse("{\"protocolVersion\": 1, \"clientCapabilities\": {}}"));
        peer.require(
                reply.at("/result/protocolVersion").intValue() == 1, "a result with \"protocolVersion\": 1", reply);
    }

    String newSession(Path folder) throws StageFailure, InterruptedException {
        JsonNode reply =
                ask("session/new", Json.object().put("cwd", folder.toString()).set("mcpServers", Json.parse("[]")));
        peer.require(reply.at("/result/sessionId").isTextual(), "a result with a sessionId, as a string", reply);
        return reply.at("/result/sessionId").asText();
    }

    void prompt(String session, String text, JsonNode... moreBlocks) {
        ObjectNode params = Json.object().put("sessionId", session);
        params.putArray("prompt")
                .add(Json.object().put("type", "text").put("text", text))
                .addAll(List.of(moreBlocks));
        updates.clear();
        prompt = peer.request("session/prompt", params);
    }

    JsonNode replyToThePrompt() throws StageFailure, InterruptedException {
        return replyTo(prompt, "session/prompt");
    }

    void expectEnd(String stopReason) throws StageFailure, InterruptedException {
        JsonNode reply = replyToThePrompt();
        peer.require(reply.at("/result/stopReason").asText().equals(stopReason), "the stopReason " + stopReason, reply);
    }

    /** Has the model answer. The editor must get that, and then the end of the turn. */
    void finishTurn() throws StageFailure, InterruptedException {
        agent.reply(ChatReply.answer(Dialogue.ANSWER));
        expectEnd("end_turn");
        String shown = String.join(
                "",
                updatesOf("agent_message_chunk").stream()
                        .map(chunk -> chunk.at("/content/text").asText())
                        .toList());
        agent.expect(
                shown.contains(Dialogue.ANSWER),
                "the answer in an agent_message_chunk, before the reply to session/prompt",
                "the chunks say " + ChatReply.quoted(shown));
    }

    List<JsonNode> updatesOf(String kind) {
        return updates.stream()
                .filter(update -> update.path("sessionUpdate").asText().equals(kind))
                .toList();
    }

    JsonNode question() throws StageFailure, InterruptedException {
        JsonNode question = next("session/request_permission");
        peer.require(
                question.path("method").asText().equals("session/request_permission")
                        && question.has("id")
                        && question.at("/params/toolCall/toolCallId").isTextual(),
                "the request session/request_permission, with an id and a toolCall",
                question);
        return question;
    }

    /** Presses the button of this kind, such as allow_once. */
    void choose(JsonNode question, String kind) throws StageFailure {
        JsonNode option = question.at("/params/options")
                .valueStream()
                .filter(each -> each.path("kind").asText().equals(kind) && each.has("optionId") && each.has("name"))
                .findFirst()
                .orElseThrow(() -> agent.failure(
                        "an option with an optionId, a name and the kind " + kind,
                        Text.shorten(question.toString(), 400)));
        peer.reply(
                question,
                Json.object()
                        .set(
                                "outcome",
                                Json.object().put("outcome", "selected").set("optionId", option.get("optionId"))));
    }
}
