package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;

/** Questions to the user, on days 1 and 6. */
final class AskingChecks {
    private static final String PADDING = "-and-so-on".repeat(20);

    private AskingChecks() {}

    static void asksFirst(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.unset("AGENT_MODE");
        Dialogue piped = stage.launch(stage.unguardedBut(), List.of(StageRun.TASK));
        piped.process().endInputWith("y\n".repeat(10));
        String result = piped.bash("touch new.txt");
        stage.expectNoFile(
                "new.txt", "AGENT_MODE is not set, and standard input is a pipe full of \"y\", not a terminal");
        ErrorChecks.expectAdvice(piped, result);
        piped.mayLackApproval();
        piped.finish();

        Dialogue agent = stage.startInTerminal();
        String hidden = "touch new.txt a" + PADDING + " in-the-middle b" + PADDING + " '\033[8m'";
        expectAsked(stage, agent, agent.newCommand(hidden), "in-the-middle");
        agent.expect(
                !agent.process().out().contains("\033[8m"),
                "no control character of the model's to reach the terminal",
                "the command's ESC did, and hides what follows it");
        PseudoTerminal.answer(agent, agent.newCommand("touch new.txt second.txt"), "second.txt", "");
        stage.expectNoFile("new.txt", "the user only pressed Enter");
        expectRunOnYes(stage, agent);
        finish(agent);
    }

    static void asksAtATerminal(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.startInTerminal("--mode", "ask");
        expectAsked(stage, agent, agent.newCall("write_file", "path", "new.txt", "content", "x"), "new.txt");
        expectRunOnYes(stage, agent);
        finish(agent);
    }

    /** For the first question of a run, about a call that would make new.txt. */
    static void expectAsked(StageRun stage, Dialogue agent, ChatCall call, String shown)
            throws StageFailure, IOException, InterruptedException {
        boolean waited = PseudoTerminal.answer(agent, call, shown, "n");
        stage.expectNoFile("new.txt", waited ? "the user typed n" : "the user was not asked");
        agent.expect(
                waited, "a question at the terminal, and a wait for the user's answer", "the call was refused unasked");
        ErrorChecks.expectAdvice(agent, agent.resultOf(call));
    }

    /** An earlier "n" that was typed twice may answer this question, so there are several tries. */
    static void expectRunOnYes(StageRun stage, Dialogue agent) throws StageFailure, IOException, InterruptedException {
        for (int tries = 1; tries <= 10 && !stage.exists("allowed.txt"); tries++) {
            String name = "try-" + tries + ".txt";
            PseudoTerminal.answer(agent, agent.newCommand("touch allowed.txt " + name), name, "y");
        }
        stage.expectFile("allowed.txt", "", "the user typed y and Enter");
    }

    /** An agent that ends by itself tidies up after itself. */
    private static void finish(Dialogue agent) throws StageFailure, InterruptedException {
        agent.reply(ChatReply.answer(Dialogue.ANSWER));
        agent.asksAgain();
    }
}
