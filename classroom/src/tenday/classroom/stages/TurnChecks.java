package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.days.Checkout;
import tenday.text.Text;

/** Day 10. */
final class TurnChecks {
    static final List<Check> ALL = List.of(
            TurnChecks::readsInstructions,
            TurnChecks::takesTurns,
            TurnChecks::continues,
            TurnChecks::continuesAfterACrash);
    private static final String SECOND = "Now pour two cups.";

    private TurnChecks() {}

    private static void readsInstructions(StageRun stage) throws StageFailure, IOException, InterruptedException {
        String rule = "Always warm the pot first.";
        stage.write("AGENTS.md", "# House rules\n\n" + rule + "\n");
        Dialogue agent = stage.start();
        agent.expect(agent.request().says(rule), "the text of AGENTS.md in the first request", "it is not there");
        agent.finish();

        stage.write("../diary.txt", "I prefer coffee.\n");
        Files.delete(stage.file("AGENTS.md"));
        Files.createSymbolicLink(stage.file("AGENTS.md"), stage.file("../diary.txt"));
        Dialogue linked = stage.start();
        linked.expect(
                !linked.request().says("I prefer coffee."),
                "an AGENTS.md that is a link out of the workspace not to be followed",
                "the request has that file's text");
        linked.finish();
    }

    private static void takesTurns(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.launch(stage.unguardedBut("--max-steps"), List.of("--interactive", "--max-steps", "2"));
        agent.process().endInputWith(StageRun.TASK + "\n\n" + SECOND + "\n");
        agent.expect(
                agent.request().says("user", StageRun.TASK) && !agent.request().says(SECOND),
                "the first line of standard input as the task, and only that",
                Text.shorten(agent.request().messages().toString(), 400));
        agent.bash("echo first turn");
        agent.reply(ChatReply.answer(Dialogue.ANSWER));
        agent.request("a request for the second line: each turn has its own --max-steps");
        expectFirstTurn(agent);
        agent.bash("echo second turn");
        agent.reply(ChatReply.answer("Two cups are poured."));
        agent.expectExit(0, "standard input has ended");
        String out = agent.process().out();
        agent.expect(
                out.contains(Dialogue.ANSWER) && out.contains("Two cups are poured."),
                "both answers on standard output",
                "it is " + ChatReply.quoted(out));

        stage.set("AGENT_CONTEXT_WINDOW", String.valueOf(LongRun.WINDOW));
        LongRun run = new LongRun(stage.launch(stage.unguardedBut(), List.of("--interactive")), true);
        run.agent.process().endInputWith(StageRun.TASK + "\n" + SECOND + "\n");
        run.agent.reply(ChatReply.answer(Dialogue.ANSWER));
        for (int step = 1; step <= 14; step++) {
            ChatRequest request = run.step("", 1);
            run.agent.expect(
                    request.says("user", SECOND),
                    "the second turn's task to outlive compaction",
                    "step " + run.agent.step() + " has lost it. " + Dialogue.rolesOf(request));
        }
    }

    private static void expectFirstTurn(Dialogue agent) throws StageFailure, InterruptedException {
        ChatRequest request = agent.request();
        agent.expect(
                request.says("user", SECOND),
                "a user message with the new task, " + ChatReply.quoted(SECOND),
                Dialogue.rolesOf(request));
        agent.expect(
                request.says("user", StageRun.TASK)
                        && request.says("tool", "first turn")
                        && request.says("assistant", Dialogue.ANSWER),
                "the first turn's task, result and answer before it",
                "some of them are missing. " + Dialogue.rolesOf(request));
    }

    private static void continues(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.start("--continue").expectExit(2, "there is nothing to continue");

        Dialogue first = stage.start();
        first.bash("echo first turn");
        first.finish();
        first.expect(
                Checkout.files(stage.file("")).isEmpty(),
                "the conversation to be saved below AGENT_HOME, where git will not pick it up",
                "there are new files in the workspace");

        Dialogue second = stage.startOn(SECOND, "--continue");
        expectFirstTurn(second);
        second.finish();

        Dialogue fresh = stage.startOn(SECOND);
        fresh.expect(
                !fresh.request().says(StageRun.TASK),
                "a new conversation, since there is no --continue",
                Dialogue.rolesOf(fresh.request()));
        fresh.finish();
    }

    private static void continuesAfterACrash(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue first = stage.start();
        first.bash("echo first turn");
        first.reply(ChatReply.calls("", List.of(first.newCall("bash", "command", "touch started.txt; sleep 60"))));
        first.await(() -> stage.exists("started.txt"), "the command to start");

        Dialogue second = stage.startOn(SECOND, "--continue"); // This kills the first, in the middle of its call.
        ChatRequest request = second.request("a request that goes on with the conversation of the run that was killed");
        second.expect(
                request.says("user", StageRun.TASK) && request.says("tool", "first turn"),
                "the task and the finished step of the run that was killed",
                Dialogue.rolesOf(request));
        second.finish();
    }
}
