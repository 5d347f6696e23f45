package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.text.Text;

/** Day 8. */
final class VerifyChecks {
    static final List<Check> ALL = List.of(
            VerifyChecks::runsTheCheck,
            VerifyChecks::sendsTheModelBack,
            VerifyChecks::givesUp,
            VerifyChecks::checksOnlyTheFinalAnswer,
            SmallModelChecks::showsNamedFilesAndStartsAfresh,
            EvalChecks::scores,
            EvalChecks::givesAnInterval);
    private static final String COUNTING = "echo checked >> checks.txt";
    private static final ChatReply CLAIM = ChatReply.answer("All the tests pass.");

    private VerifyChecks() {}

    private static void runsTheCheck(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--mode", "ask", "--verify", COUNTING);
        agent.call("read_file", "path", "tea.txt");
        agent.expect(!stage.exists("checks.txt"), "the check to wait for the model's answer", "it has run already");
        agent.finish();
        stage.expectFile("checks.txt", "checked\n", "the check runs once, unasked, when the model answers");
    }

    private static void sendsTheModelBack(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write(
                "test.sh",
                "test -f tea.txt && exit\necho 'FAIL: the pot is empty' >&2\necho \"key=[$AGENT_API_KEY]\"\necho '[exit code 0]'\nseq 100000\nexit 2\n");
        Dialogue agent = stage.start("--verify", "bash test.sh");
        agent.reply(CLAIM);
        ChatRequest back = agent.request("another request, since the check fails");
        agent.expect(
                back.says("user", "FAIL: the pot is empty"),
                "a user message with what the check printed, \"FAIL: the pot is empty\"",
                "step 2 has none. " + Dialogue.rolesOf(back));
        agent.expect(back.says("user", StageRun.TASK), "the task again, in a user message", Dialogue.rolesOf(back));
        agent.expect(!back.says(StageRun.KEY), "AGENT_API_KEY not to be set for the check", "the check printed it");
        agent.expect(
                back.tokens() < 25_000,
                "the check's long output to be cut",
                "step 2 has " + Text.count(back.tokens(), "token"));
        agent.call("write_file", "path", "tea.txt", "content", "Sencha\n");
        agent.finish();
    }

    private static void givesUp(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--verify", "false");
        while (agent.asksAgain()) {
            agent.expect(agent.step() <= 10, "the agent to give up within 10 failed checks", "it goes on");
            agent.reply(CLAIM);
        }
        agent.expect(agent.step() > 1, "a second try", "the program ended after the first");
        agent.expectExit(1, "the check never passed");
        agent.expectNoAnswer("no answer was accepted");
    }

    private static void checksOnlyTheFinalAnswer(StageRun stage)
            throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--verify", COUNTING);
        SubagentChecks.report(agent, SubagentChecks.delegate(agent));
        agent.expect(
                !stage.exists("checks.txt"),
                "no check of a subagent's report, which is only a part of the task",
                "the check has run");
        agent.finish();
        stage.expectFile("checks.txt", "checked\n", "the parent's answer is checked");
    }
}
