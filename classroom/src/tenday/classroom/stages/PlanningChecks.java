package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.text.Json;
import tenday.text.Text;

/** The extra on planning. */
final class PlanningChecks {
    static final List<Check> ALL =
            List.of(PlanningChecks::keepsAList, PlanningChecks::sendsAnEarlyAnswerBack, PlanningChecks::plansFirst);
    private static final List<String> PARTS = List.of("Fill the kettle", "Find the oolong");
    private static final String PLAN = "1. Fill the kettle. 2. Switch it on.";

    private PlanningChecks() {}

    /** A list of which the first items are done. */
    static ChatCall todo(Dialogue agent, List<String> texts, int done) {
        return agent.newCall(
                "todo",
                "items",
                IntStream.range(0, texts.size())
                        .mapToObj(i -> Json.object().put("text", texts.get(i)).put("done", i < done))
                        .toList());
    }

    private static void keepsAList(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--mode", "read-only");
        agent.expectTool("todo", "items");
        agent.call(todo(agent, List.of("Polish the spoons"), 0));
        String list = agent.call(todo(agent, PARTS, 0));
        agent.expectIn(list, PARTS.get(1), "the list, which has");
        agent.expect(
                !list.contains("spoons"),
                "each call to replace the whole list",
                "the result is " + ChatReply.quoted(list));
        agent.expect(
                !agent.call(todo(agent, PARTS, 1)).equals(list),
                "a result that shows what is done",
                "it is the same as before");
        ErrorChecks.expectAdvice(agent, agent.call("todo", "items", List.of(Map.of("done", true))));
        new LongRun(agent, false).expectToOutliveCompaction(PARTS.get(1), "the latest right list");
    }

    private static void sendsAnEarlyAnswerBack(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        for (int done = 0; done <= 1; done++) {
            agent.call(todo(agent, PARTS, done));
            agent.reply(ChatReply.answer("That is all."));
            List<JsonNode> messages =
                    agent.request("another request, since an item is open").messages();
            JsonNode last = messages.get(messages.size() - 1);
            agent.expect(
                    ChatRequest.role(last).equals("user") && last.toString().contains(PARTS.get(1)),
                    "a user message that names the open items",
                    Text.shorten(last.toString(), 300));
        }
        agent.finish();

        Dialogue thorough = stage.start();
        thorough.call(todo(thorough, PARTS, 2));
        thorough.finish();
    }

    private static Dialogue planned(StageRun stage, Dialogue agent)
            throws StageFailure, IOException, InterruptedException {
        agent.expect(agent.request().says(StageRun.TASK), "the task in the first request", "it is not there");
        agent.expectIn(
                agent.call("read_file", "path", "notes.txt"),
                PermissionChecks.NOTES.strip(),
                "the file's text, since planning may read");
        agent.callTogether(
                agent.newCall("write_file", "path", "new.txt", "content", "x"), agent.newCommand("touch new.txt"));
        stage.expectNoFile("new.txt", "nobody has agreed to a plan yet, though the mode is auto");
        agent.mayLackApproval();
        return agent;
    }

    private static void answerThePlan(Dialogue agent, String line) throws StageFailure, InterruptedException {
        agent.reply(ChatReply.answer(PLAN));
        agent.await(() -> agent.process().out().contains(PLAN), "the plan to be shown");
        agent.expect(
                !agent.asksWithin(Duration.ofMillis(500)),
                "a question, and a wait for the user's answer",
                "another request came");
        agent.process().type(line);
    }

    private static void plansFirst(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", PermissionChecks.NOTES);
        planned(stage, stage.start("--plan", "--mode", "auto")).finishWith(ChatReply.answer(PLAN), PLAN);

        Dialogue refused = planned(stage, stage.startInTerminal("--plan", "--mode", "auto"));
        answerThePlan(refused, "n");
        refused.expect(!refused.asksAgain(), "the program to end, since the user typed n", "another request came");

        Dialogue agreed = planned(stage, stage.startInTerminal("--plan", "--mode", "auto"));
        answerThePlan(agreed, "y");
        ChatRequest next = agreed.request("a request, since the user typed y");
        agreed.expect(next.says(PLAN) && next.says(StageRun.TASK), "the task and the plan", Dialogue.rolesOf(next));
        agreed.bash("touch new.txt");
        stage.expectFile("new.txt", "", "the user has agreed, and the mode is auto");
    }
}
