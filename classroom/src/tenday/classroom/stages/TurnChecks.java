package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.text.Text;

/** Day 10. */
final class TurnChecks {
    static final List<Check> ALL = List.of(
            TurnChecks::readsInstructions,
            TurnChecks::takesTurns,
            SessionChecks::continues,
            SessionChecks::continuesAfterACrash,
            SessionChecks::keepsConversationsApart);
    static final String SECOND = "Now pour two cups.";

    private TurnChecks() {}

    private static void readsInstructions(StageRun stage) throws StageFailure, IOException, InterruptedException {
        String rule = "Always warm the pot first.";
        stage.write(
                "AGENTS.md",
                "# House rules\n\n" + LoopChecks.numberedLines(1_200) + rule + "\n" + LoopChecks.numberedLines(1_200));
        Dialogue agent = stage.start();
        agent.expect(
                agent.request().says(rule),
                "all of AGENTS.md in the first request",
                "the rule in its middle is not there");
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
        agent.process().endInputWith(StageRun.TASK + "\n\n" + SECOND + "\n" + "Once more.\n".repeat(5));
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
        for (int turn = 3; turn <= 7; turn++) {
            agent.request("a request for line " + turn + ": what the user asks for again is no lack of progress");
            agent.bash("echo second turn");
            agent.reply(ChatReply.answer("Poured again."));
        }
        agent.expectExit(0, "standard input has ended");
        String out = agent.process().out();
        agent.expect(
                out.contains(Dialogue.ANSWER) && out.contains("Two cups are poured."),
                "both answers on standard output",
                "it is " + ChatReply.quoted(out));

        stage.set("AGENT_CONTEXT_WINDOW", String.valueOf(LongRun.WINDOW));
        LongRun run = new LongRun(
                stage.launch(stage.unguardedBut(), List.of("--interactive", "--max-tokens", "900000")), true);
        List<String> wordy = IntStream.rangeClosed(1, 12)
                .mapToObj(order -> "Order " + order + ":" + LongRun.TALK)
                .toList();
        run.agent.process().endInputWith(StageRun.TASK + "\n" + SECOND + "\n" + String.join("\n", wordy) + "\nBye.\n");
        run.agent.reply(ChatReply.answer(Dialogue.ANSWER));
        for (int step = 1; step <= 14; step++) {
            ChatRequest request = run.step("", 1);
            run.agent.expect(
                    request.says("user", SECOND) && request.says("user", StageRun.TASK),
                    "both turns' tasks to outlive compaction",
                    "step " + run.agent.step() + " has lost one. " + Dialogue.rolesOf(request));
        }
        for (String order : wordy) {
            run.agent.reply(ChatReply.answer(Dialogue.ANSWER));
            run.agent.request("a request for the next line: in a long chat, the oldest tasks are left to the summary");
            run.agent.expect(
                    run.next().says("user", order),
                    "the current turn's task, word for word",
                    "step " + run.agent.step() + " lacks it");
        }
        run.agent.reply(ChatReply.answer(Dialogue.ANSWER).costing(run.next().tokens(), 900_000));
        run.agent.expectExit(3, "--max-tokens is for all turns together");
    }

    static void expectFirstTurn(Dialogue agent) throws StageFailure, InterruptedException {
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
        agent.expect(
                request.roles().lastIndexOf("system") == 0,
                "one system message, at the start",
                Dialogue.rolesOf(request));
    }
}
