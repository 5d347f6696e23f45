package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.console.Console;
import tenday.text.Json;

/** The demos of the extras that change what the user sees and can do. */
final class TerminalDemos {
    private TerminalDemos() {}

    static String streaming(StageRun stage, Console console) throws StageFailure, IOException, InterruptedException {
        String task = "How do I make sencha?";
        List<String> pieces = List.of("Warm the pot.", " Let the water cool.", " Steep for a minute.");
        console.user(task);
        Dialogue agent = stage.startOn(task);
        if (!agent.request().body().path("stream").asBoolean()) {
            for (String piece : pieces) {
                tellPiece(piece, pieces, agent, console);
            }
            agent.finishWith(ChatReply.answer(String.join("", pieces)), String.join("", pieces));
            console.aside("screen", agent.process().out());
            return "The user saw nothing until the model had written its last word.";
        }
        EventStream events = agent.replyInPieces("the model streamed an answer");
        for (String piece : pieces) {
            events.text(piece);
            agent.await(() -> agent.process().err().contains(piece), "the text to be shown as it comes");
            tellPiece(piece, pieces, agent, console);
        }
        events.finishReason("stop").done();
        agent.expectAnswer(String.join("", pieces));
        return "";
    }

    private static void tellPiece(String piece, List<String> all, Dialogue agent, Console console) {
        String shown = String.join(
                "", all.stream().filter(agent.process().err()::contains).toList());
        console.model("writes " + ChatReply.quoted(piece));
        console.aside("screen", shown.isEmpty() ? "(nothing)" : shown);
    }

    static String steering(StageRun stage, Console console) throws StageFailure, IOException, InterruptedException {
        String task = "Rename each .txt file to .md.";
        String correction = "Wait, leave stock.txt as it is.";
        stage.write("menu.txt", "Sencha\n");
        stage.write("stock.txt", "sencha,250\n");
        console.user(task);
        Dialogue agent = SteeringChecks.begin(stage, task);
        console.aside("you", correction + " (typed while the model is writing)");
        SteeringChecks.typeDuringAStep(agent, correction);
        ToolDemos.call(agent, console, "bash", "command", "mv menu.txt menu.md");
        console.sent(agent.step(), agent.request().roles());
        if (!agent.request().says(correction)) {
            ToolDemos.call(agent, console, "bash", "command", "mv stock.txt stock.md");
            return "The model never heard the user, and renamed stock.txt.";
        }
        console.model("I will leave it. Now I will check the result.");
        ChatCall slow = agent.newCommand("touch checking.txt; sleep 600");
        console.call(slow.name(), Json.parse(slow.arguments()));
        agent.reply(ChatReply.calls("I will leave it. Now I will check the result.", List.of(slow)));
        agent.await(() -> stage.exists("checking.txt"), "the command to start");
        console.user("Ctrl-C");
        agent.process().type(SteeringChecks.CTRL_C);
        Thread.sleep(1_000);
        console.aside("you", "No need to check.");
        agent.process().type("No need to check.");
        while (!agent.request().says("No need to check.")) { // The command may have died first, and a step gone out.
            agent.setAside("");
        }
        console.model("hears that, in the same conversation, where the stopped call has its result");
        agent.resultOf(slow);
        return "";
    }
}
