package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.console.Console;
import tenday.text.Json;

/** The demos of the extras in which the agent talks to another program. */
final class ProtocolDemos {
    private ProtocolDemos() {}

    static String mcp(StageRun stage, Console console) throws StageFailure, IOException, InterruptedException {
        String task = "How much assam is left?";
        console.user(task);
        try (StageServer server = new StageServer(stage, "{}")) {
            Dialogue agent = stage.startOn(task);
            agent.await(() -> server.wasStarted() || agent.hasRequest(), "a request to the model");
            if (!server.wasStarted()) {
                console.aside(
                        "step 1", "offers " + String.join(", ", agent.request().toolNames()));
                console.model("I cannot reach the shop's stock system.");
                return "The shop has a server that knows, and the agent cannot use it.";
            }
            RpcPeer peer = server.peerOf(agent);
            exchange(peer, "server/discover", StageServer.about(), console);
            exchange(peer, "tools/list", StageServer.listing("stock", "Says how much of a tea is left."), console);
            console.aside(
                    "step 1", "offers " + String.join(", ", agent.request().toolNames()));
            ChatCall call = agent.newCall(StageServer.TOOL, "tea", "assam");
            console.call(call.name(), Json.parse(call.arguments()));
            agent.reply(ChatReply.calls("", List.of(call)));
            exchange(peer, "tools/call", StageServer.result(StageServer.GRAMS), console);
            console.result(agent.resultOf(call));
            console.model("You have 250 grams.");
            agent.finishWith(ChatReply.answer("You have 250 grams."), "You have 250 grams.");
            return "";
        }
    }

    /** Leaves out the fields that are the same each time. */
    private static void exchange(RpcPeer peer, String method, ObjectNode result, Console console)
            throws StageFailure, InterruptedException {
        JsonNode request = peer.expect(method);
        JsonNode params = request.path("params") instanceof ObjectNode given
                ? given.deepCopy().without("_meta")
                : Json.object();
        console.notice("agent", method + " " + params);
        console.notice(
                "server",
                result.deepCopy()
                        .without(List.of("resultType", "ttlMs", "cacheScope"))
                        .toString());
        peer.reply(request, result);
    }

    static String editor(StageRun stage, Console console) throws StageFailure, IOException, InterruptedException {
        stage.write("menu.txt", "Sencha 3.00\n");
        StageEditor editor = new StageEditor(stage, "--mode", "ask");
        Dialogue agent = editor.agent;
        console.notice("editor", "initialize");
        try {
            editor.initialize();
        } catch (StageFailure failure) {
            if (!agent.process().hasEnded()) {
                throw failure;
            }
            return "The agent ended with exit code " + agent.process().exitCode()
                    + ". It does not speak the editor's protocol.";
        }
        console.notice("editor", "session/new, with the project's folder");
        String session = editor.newSession(stage.file(""));
        editor.onUpdate = update -> console.notice("agent", "session/update " + inWords(update));
        console.notice("editor", "session/prompt \"Add oolong to the menu.\"");
        editor.prompt(session, "Add oolong to the menu.");
        ChatCall call = agent.newCommand("echo Oolong 4.00 >> menu.txt");
        agent.reply(ChatReply.calls("", List.of(call)));
        JsonNode question = editor.question();
        console.notice(
                "agent",
                "session/request_permission, with the buttons "
                        + question.at("/params/options").findValuesAsText("name"));
        console.notice("editor", "The user presses the one that allows it.");
        editor.choose(question, "allow_once");
        agent.resultOf(call);
        agent.reply(ChatReply.answer("Oolong is on the menu."));
        editor.expectEnd("end_turn");
        console.notice("agent", "The reply to session/prompt: end_turn");
        stage.expectFile("menu.txt", "Sencha 3.00\nOolong 4.00\n", "the user allowed the command");
        return "";
    }

    private static String inWords(JsonNode update) {
        return (update.path("sessionUpdate").asText() + " "
                                + update.path("status").asText())
                        .strip() + ": "
                + (update.has("content")
                        ? String.join(" ", update.findValuesAsText("text")).strip()
                        : update.path("title").asText());
    }
}
