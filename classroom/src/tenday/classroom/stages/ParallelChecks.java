package tenday.classroom.stages;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;

/** The extra on parallel calls. */
final class ParallelChecks {
    static final List<Check> ALL =
            List.of(ParallelChecks::overlaps, ParallelChecks::keepsChangesInOrder, ParallelChecks::asksOneAtATime);
    private static final Duration MOMENT = Duration.ofMillis(500);

    private ParallelChecks() {}

    static ChatCall reader(Dialogue agent, String job) {
        return agent.newCall("task", "prompt", job, "read_only", true);
    }

    /** Has the model start a read-only subagent for each job, and returns their first requests, all unanswered. */
    private static List<StageModel.Incoming> together(Dialogue agent, List<String> jobs, List<ChatCall> calls)
            throws StageFailure, InterruptedException {
        agent.reply(ChatReply.calls("", calls));
        Map<String, StageModel.Incoming> byJob = new HashMap<>();
        for (int count = 1; count <= jobs.size(); count++) {
            agent.await(agent::hasRequest, "subagent " + count + " to send its request, while none has been answered");
            StageModel.Incoming incoming = agent.setAside("");
            jobs.stream().filter(incoming.request()::says).forEach(job -> byJob.put(job, incoming));
        }
        agent.expect(
                byJob.size() == jobs.size(),
                "a request for each subagent",
                "there are some only for " + byJob.keySet());
        return jobs.stream().map(job -> requireNonNull(byJob.get(job))).toList();
    }

    private static void overlaps(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        List<String> jobs = List.of("Read the log of till 1.", "Read the log of till 2.", "Read the log of till 3.");
        List<ChatCall> calls = jobs.stream().map(job -> reader(agent, job)).toList();
        List<StageModel.Incoming> waiting = together(agent, jobs, calls);
        for (int i = 2; i >= 0; i--) {
            agent.reply(
                    waiting.get(i),
                    i == 1
                            ? ChatReply.error(400, "invalid_request_error", "Not today.")
                            : ChatReply.answer("Report " + i + "."));
            Thread.sleep(100);
        }
        agent.expectIn(agent.resultOf(calls.get(0)), "Report 0.", "its own subagent's report");
        agent.expectIn(agent.resultOf(calls.get(2)), "Report 2.", "its own subagent's report");
        List<String> order = agent.request().body().path("messages").findValuesAsText("tool_call_id");
        agent.expect(
                order.equals(calls.stream().map(ChatCall::id).toList()),
                "the results in the order of the calls",
                "they are " + order);
        agent.finish();
    }

    private static void expectAlone(Dialogue agent, String job, String why) throws StageFailure, InterruptedException {
        StageModel.Incoming incoming = agent.setAside("the request of the next subagent");
        // This comes first: of two that start together, chance decides which is heard first.
        agent.expect(!agent.asksWithin(MOMENT), "no other request meanwhile, since " + why, "one came");
        agent.expect(
                incoming.request().says(job),
                "the subagent for " + ChatReply.quoted(job) + " to come next",
                "it is the one for " + ChatReply.quoted(incoming.request().task()));
        agent.reply(incoming, ChatReply.answer("Done."));
    }

    private static void keepsChangesInOrder(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("menu.txt", "Sencha\n");
        Dialogue agent = stage.start();
        List<ChatCall> calls = List.of(
                reader(agent, "Look first."),
                agent.newCall("read_file", "path", "menu.txt"),
                agent.newCommand("sleep 0.2; echo Assam > menu.txt"),
                agent.newCall("read_file", "path", "menu.txt"),
                agent.newCall("task", "prompt", "Tidy up."),
                reader(agent, "Look last."));
        agent.reply(ChatReply.calls("", calls));
        agent.request();
        Thread.sleep(MOMENT.toMillis());
        stage.expectFile("menu.txt", "Sencha\n", "the subagent before the command is still reading");
        expectAlone(agent, "Look first.", "a command comes between it and the next");
        expectAlone(agent, "Tidy up.", "this subagent may change files");
        expectAlone(agent, "Look last.", "it is the last");
        agent.expectIn(agent.resultOf(calls.get(1)), "Sencha", "the file as it was before the command");
        agent.expectIn(agent.resultOf(calls.get(3)), "Assam", "the file as it was after the command");
        agent.finish();
    }

    private static void asksOneAtATime(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write(".first-tin", "oolong\n");
        stage.write(".second-tin", "rooibos\n");
        Dialogue agent = stage.startInTerminal();
        List<String> jobs = List.of("Look in one.", "Look in another.");
        List<StageModel.Incoming> waiting = together(
                agent, jobs, jobs.stream().map(job -> reader(agent, job)).toList());
        ChatCall first = agent.newCall("read_file", "path", ".first-tin");
        ChatCall second = agent.newCall("read_file", "path", ".second-tin");
        agent.reply(waiting.get(0), ChatReply.calls("", List.of(first)));
        agent.await(() -> agent.process().out().contains(".first-tin"), "a question about the hidden file .first-tin");
        Thread.sleep(MOMENT.toMillis());
        agent.reply(waiting.get(1), ChatReply.calls("", List.of(second)));
        Thread.sleep(MOMENT.toMillis());
        agent.expect(
                !agent.process().out().contains(".second-tin"),
                "nothing about the second call on the screen, while the first question waits",
                "it is there, so the user cannot tell what a y is for");
        agent.process().type("y");
        agent.expectIn(agent.resultOf(first), "oolong", "the text of the file to which the user said y");
        agent.setAside("");
        agent.await(() -> agent.process().out().contains(".second-tin"), "a question about .second-tin");
        agent.expect(!agent.asksWithin(MOMENT), "a wait for the second answer", "the call went on without one");
        agent.process().type("n");
        PermissionChecks.expectUnseen(agent, agent.resultOf(second), "rooibos", "the user typed n");
    }
}
