package tenday.classroom.stages;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;

/** The extra on steering. */
final class SteeringChecks {
    static final List<Check> ALL =
            List.of(SteeringChecks::hearsTheUser, SteeringChecks::endsATurn, SteeringChecks::keepsAnswersApart);
    static final String CTRL_C = "\3";
    // It outlives the terminal's own signal, so the agent has to end it.
    static final String ENDLESS = "trap '' INT; while :; do echo . >> ticks.txt; sleep 0.05; done";
    private static final String CORRECTION = "Use the small pot.";

    private SteeringChecks() {}

    static Dialogue begin(StageRun stage, String task, String... options)
            throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.startChat(options);
        agent.await(() -> !agent.process().out().isEmpty(), "the agent to print a prompt");
        agent.process().type(task);
        agent.request("a request for the task that was typed");
        return agent;
    }

    /** Nothing shows that the agent has read a line, so it gets a moment after the terminal has shown it. */
    static void typeDuringAStep(Dialogue agent, String line) throws StageFailure, InterruptedException {
        int before = agent.process().out().length();
        agent.process().type(line);
        agent.await(() -> agent.process().out().indexOf(line, before) >= 0, "the terminal to show what is typed");
        Thread.sleep(700);
    }

    static void expectEnded(StageRun stage, Dialogue agent) throws StageFailure, IOException, InterruptedException {
        String ticks = stage.read("ticks.txt");
        Thread.sleep(300);
        agent.expect(
                stage.read("ticks.txt").equals(ticks),
                "the command to have been ended",
                "it is still writing ticks.txt");
    }

    private static void hearsTheUser(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = begin(stage, StageRun.TASK);
        typeDuringAStep(agent, CORRECTION);
        agent.callTogether(agent.newCommand("echo one"), agent.newCall("bash", "command", "echo two"));
        ChatRequest next = agent.request();
        agent.expect(
                next.says("user", CORRECTION),
                "a user message with " + ChatReply.quoted(CORRECTION) + ", which was typed during the step",
                Dialogue.rolesOf(next));
        agent.expect(
                !String.join(" ", next.roles()).contains("tool user"),
                "an assistant message between the last result and that one",
                Dialogue.rolesOf(next));
        new LongRun(agent, false).expectToOutliveCompaction(CORRECTION, "what was typed");
    }

    private static void endsATurn(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = begin(stage, StageRun.TASK);
        List<ChatCall> calls = List.of(
                agent.newCommand("echo $((6 * 7))"),
                agent.newCommand(ENDLESS),
                agent.newCall("write_file", "path", "new.txt", "content", "x"));
        agent.reply(ChatReply.calls("", calls));
        agent.await(() -> stage.exists("ticks.txt"), "the second call to start");
        typeDuringAStep(agent, "And be brief.");
        pressCtrlC(agent, "during a command");
        agent.process().type(CORRECTION);
        ChatRequest next = agent.request("a request for the next turn");
        agent.expect(next.says("user", CORRECTION), "the next line to start a turn", Dialogue.rolesOf(next));
        agent.expectIn(agent.resultOf(calls.get(0)), "42", "what the call that had ended printed");
        stage.expectNoFile("new.txt", "Ctrl-C came before that call");
        expectEnded(stage, agent);

        agent.setAside("a request");
        pressCtrlC(agent, "while the model is writing");
        agent.process().type(TurnChecks.SECOND);
        agent.expect(
                agent.request("a request for the third turn").says("user", TurnChecks.SECOND),
                "the next line to start a turn",
                "the request lacks it");
    }

    static void pressCtrlC(Dialogue agent, String when) throws StageFailure, InterruptedException {
        agent.process().type(CTRL_C);
        agent.expect(
                !agent.asksWithin(Duration.ofMillis(700)),
                "Ctrl-C " + when + " to end the turn",
                "another request came");
        agent.expect(!agent.process().hasEnded(), "Ctrl-C " + when + " to end only the turn", "the program ended");
    }

    private static void keepsAnswersApart(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = begin(stage, StageRun.TASK, "--mode", "ask");
        typeDuringAStep(agent, "y");
        ChatCall call = agent.newCommand("touch new.txt");
        boolean waited = PseudoTerminal.answer(agent, call, "new.txt", "n");
        stage.expectNoFile("new.txt", "the y was typed before there was a question");
        agent.expect(waited, "a question, and a wait for the answer", "the call was refused unasked");
        AskingChecks.expectRunOnYes(stage, agent);
    }
}
