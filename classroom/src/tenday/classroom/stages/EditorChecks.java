package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.text.Json;
import tenday.text.Text;

/** The extra on editors. */
final class EditorChecks {
    static final List<Check> ALL =
            List.of(EditorChecks::takesPrompts, EditorChecks::asksThroughTheEditor, EditorChecks::cancels);

    private EditorChecks() {}

    private static void takesPrompts(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("../project/menu.txt", "Sencha\n");
        StageEditor editor = new StageEditor(stage);
        Dialogue agent = editor.agent;
        editor.initialize();
        JsonNode unknown = editor.ask("session/juggle", Json.object());
        editor.peer.require(
                unknown.at("/error/code").asInt() == -32601,
                "the error -32601, for a method that it does not have",
                unknown);
        String session = editor.newSession(stage.file("../project"));
        String link = stage.file("../project/menu.txt").toUri().toString();
        editor.prompt(
                session,
                StageRun.TASK,
                Json.object()
                        .put("type", "resource_link")
                        .put("name", "menu.txt")
                        .put("uri", link));
        agent.expect(
                agent.request().says("user", StageRun.TASK) && agent.request().says("user", link),
                "a user message with the prompt's text, and its link's uri",
                Text.shorten(agent.request().task(), 300));
        agent.expectIn(
                agent.bash("cat menu.txt; echo first turn"), "Sencha", "the text of a file in the session's cwd");
        editor.finishTurn();
        editor.prompt(session, TurnChecks.SECOND);
        TurnChecks.expectFirstTurn(agent);
        editor.finishTurn();

        editor.prompt(editor.newSession(stage.file("")), TurnChecks.SECOND);
        agent.expect(
                !agent.request().says(StageRun.TASK),
                "a new session to be a new conversation",
                Dialogue.rolesOf(agent.request()));
        editor.finishTurn();
        agent.process().endInputWith("");
        agent.expectExit(0, "the editor has closed its input");
    }

    private static void asksThroughTheEditor(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", PermissionChecks.NOTES);
        StageEditor editor = new StageEditor(stage, "--mode", "ask");
        Dialogue agent = editor.agent;
        editor.initialize();
        editor.prompt(editor.newSession(stage.file("")), StageRun.TASK);
        agent.expectIn(
                agent.call("read_file", "path", "notes.txt"),
                PermissionChecks.NOTES.strip(),
                "the file's text, since reading is free");
        for (String kind : List.of("reject_once", "allow_once")) {
            String command = "touch " + kind + ".txt";
            ChatCall call = agent.newCommand(command);
            agent.reply(ChatReply.calls("", List.of(call)));
            JsonNode question = editor.question();
            editor.peer.require(
                    question.at("/params/toolCall").toString().contains(command),
                    "a toolCall that shows the whole command",
                    question);
            editor.choose(question, kind);
            agent.resultOf(call);
        }
        stage.expectNoFile("reject_once.txt", "the user rejected that call");
        stage.expectFile("allow_once.txt", "", "the user allowed that call");
        editor.finishTurn();
        List<String> started = editor.updatesOf("tool_call").stream()
                .filter(update -> update.has("title"))
                .map(update -> update.path("toolCallId").asText())
                .distinct()
                .toList();
        List<String> ends = started.stream()
                .map(id -> editor.updatesOf("tool_call_update").stream()
                        .filter(update -> update.path("toolCallId").asText().equals(id) && update.has("status"))
                        .reduce((earlier, later) -> later)
                        .map(update -> update.path("status").asText())
                        .orElse("none"))
                .toList();
        agent.expect(
                ends.equals(List.of("completed", "failed", "completed")),
                "three tool_call updates, each with a title and its own toolCallId, which end as completed, failed and completed",
                "they end as " + ends);
    }

    private static void cancels(StageRun stage) throws StageFailure, IOException, InterruptedException {
        StageEditor editor = new StageEditor(stage);
        Dialogue agent = editor.agent;
        editor.initialize();
        String session = editor.newSession(stage.file(""));
        editor.prompt(session, StageRun.TASK);
        agent.reply(ChatReply.calls(
                "",
                List.of(
                        agent.newCommand(SteeringChecks.ENDLESS),
                        agent.newCall("write_file", "path", "new.txt", "content", "x"))));
        agent.await(() -> stage.exists("ticks.txt"), "the command to start");
        editor.peer.sendNotification("session/cancel", Json.object().put("sessionId", session));
        editor.expectEnd("cancelled");
        agent.expect(!agent.hasRequest(), "no request after session/cancel", "one came");
        stage.expectNoFile("new.txt", "the turn was cancelled before that call");
        SteeringChecks.expectEnded(stage, agent);

        editor.prompt(session, TurnChecks.SECOND);
        agent.reply(ChatReply.error(401, "invalid_api_key", "This key was revoked."));
        JsonNode failed = editor.replyToThePrompt();
        editor.peer.require(
                failed.path("error").toString().contains("This key was revoked."),
                "an error with the provider's words",
                failed);
        editor.prompt(session, "Try again.");
        editor.finishTurn();
    }
}
