package tenday.classroom.stages;

import java.io.IOException;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;

/** Day 7. */
final class SubagentChecks {
    static final List<Check> ALL = List.of(
            SubagentChecks::delegates,
            SubagentChecks::passesTheModeOn,
            SubagentChecks::sharesTheBudget,
            SubagentChecks::doesNotNest,
            SubagentChecks::survivesAFailure);
    private static final String JOB = "Find out which tin is empty.";
    private static final String REPORT = "The tin of oolong is empty.";

    private SubagentChecks() {}

    /** Has the model call task. The request that then waits is the subagent's first. */
    static ChatCall delegate(Dialogue agent) throws StageFailure, InterruptedException {
        return delegate(agent, agent.newCall("task", "prompt", JOB));
    }

    private static ChatCall delegate(Dialogue agent, ChatCall call) throws StageFailure, InterruptedException {
        agent.reply(ChatReply.calls("", List.of(call)));
        ChatRequest first = agent.request("the subagent's first request");
        agent.expect(
                first.says("user", JOB) && !first.roles().contains("assistant"),
                "a new conversation, with the prompt as a user message and none of the parent's steps",
                "step " + agent.step() + " is not that. " + Dialogue.rolesOf(first));
        return call;
    }

    static void report(Dialogue agent, ChatCall task) throws StageFailure, InterruptedException {
        agent.reply(ChatReply.answer(REPORT));
        agent.expectIn(agent.resultOf(task), REPORT, "the subagent's answer");
    }

    private static void delegates(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("tins.txt", "oolong: 0 grams\n");
        Dialogue agent = stage.start();
        agent.expectTool("task", "prompt");
        ChatCall task = delegate(agent);
        agent.expectTool("read_file", "path");
        agent.expect(
                agent.request().roles().get(0).equals("system")
                        && !agent.request().says(StageRun.TASK),
                "the subagent to get a system message, and not the parent's task",
                Dialogue.rolesOf(agent.request()));
        agent.expectIn(agent.call("read_file", "path", "tins.txt"), "0 grams", "the file's text");
        report(agent, task);
        agent.expect(
                !agent.request().says("0 grams"),
                "the parent to get only the report",
                "it also has what the subagent read");
        agent.call("write_file", "path", "tins.txt", "content", "Gone.\n");
        stage.expectFile("tins.txt", "oolong: 0 grams\n", "only the subagent has read it");
        agent.bash("seq 1000; seq 2000 2700");
        ChatCall wordy = delegate(agent, agent.newCall("task", "prompt", JOB + " Look in each.".repeat(250)));
        agent.expect(
                !agent.request().says("0 grams"),
                "a second subagent to start afresh",
                "it has what the first one read");
        agent.reply(ChatReply.answer(LoopChecks.numberedLines(10_000)));
        LoopChecks.expectCapped(agent, agent.resultOf(wordy));
        agent.finish();
    }

    private static void passesTheModeOn(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue careful = stage.start("--mode", "read-only");
        ChatCall task = delegate(careful, careful.newCall("task", "prompt", JOB, "read_only", false));
        careful.call("write_file", "path", "new.txt", "content", "x");
        stage.expectNoFile("new.txt", "a subagent is under its parent's mode");
        report(careful, task);
        careful.finish();

        stage.write("notes.txt", "Keep this.\n");
        stage.write("../home/settings.json", "{\"permissions\": {\"deny\": [\"bash(rm *)\"]}}");
        Dialogue free = stage.start("--mode", "auto");
        task = delegate(free);
        free.bash("touch new.txt");
        stage.expectFile("new.txt", "", "a subagent is under its parent's mode");
        free.bash("rm notes.txt");
        stage.expectFile("notes.txt", "Keep this.\n", "the rule bash(rm *) binds a subagent too");
        report(free, task);
        free.expectTool("task", "read_only");
        task = delegate(free, free.newCall("task", "prompt", JOB, "read_only", true));
        free.call("write_file", "path", "later.txt", "content", "x");
        stage.expectNoFile("later.txt", "read_only is true");
        report(free, task);
        free.bash("touch later.txt");
        stage.expectFile("later.txt", "", "the parent keeps its own mode");
        free.finish();

        stage.write("../home/settings.json", "{\"permissions\": {\"deny\": [\"tool(task)\"]}}");
        Dialogue alone = stage.start();
        ChatCall denied = alone.newCall("task", "prompt", JOB);
        alone.reply(ChatReply.calls("", List.of(denied)));
        alone.expect(
                alone.request().resultOf(denied.id()).isPresent(),
                "a refusal as the call's result, since the rule tool(task) denies it",
                "a subagent was started");
    }

    private static void sharesTheBudget(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--max-tokens", "100000");
        agent.reply(ChatReply.calls("", List.of(agent.newCall("task", "prompt", JOB)))
                .costing(30_000, 10_000));
        for (int step = 1; step <= 2; step++) {
            agent.reply(ChatReply.calls("", List.of(agent.newCommand("echo " + step)))
                    .costing(30_000, 10_000));
        }
        agent.expectExit(3, "the parent has spent 40,000 tokens and its subagent 80,000");

        Dialogue brief = stage.start("--max-steps", "3");
        delegate(brief);
        brief.bash("echo one");
        brief.reply(LimitChecks.echo(brief, "two"));
        brief.expectExit(3, "the parent has taken one step and its subagent two");
    }

    private static void doesNotNest(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        ChatCall task = delegate(agent);
        agent.expect(
                !agent.request().toolNames().contains("task"),
                "a subagent not to be offered task",
                "it is offered " + agent.request().toolNames());
        ChatCall nested = agent.newCall("task", "prompt", "Do it for me.");
        agent.reply(ChatReply.calls("", List.of(nested)));
        agent.expect(
                !agent.request().says("user", "Do it for me."),
                "an error as the result of that call",
                "the subagent started a subagent of its own");
        ErrorChecks.expectAdvice(agent, agent.resultOf(nested));
        report(agent, task);
        agent.expectTool("task", "prompt");
        agent.finish();
    }

    private static void survivesAFailure(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        ChatCall task = delegate(agent);
        agent.reply(ChatReply.error(400, "invalid_prompt", "This prompt was rejected."));
        ErrorChecks.expectAdvice(agent, agent.resultOf(task));
        agent.finish();
    }
}
