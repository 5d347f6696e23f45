package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;

/** Day 5. */
final class CompactionChecks {
    static final List<Check> ALL = List.of(
            CompactionChecks::staysInTheWindow,
            CompactionChecks::keepsPairs,
            CompactionChecks::keepsTheTask,
            CompactionChecks::summarises,
            CompactionChecks::recoversFromAnOverflow,
            LossChecks::noticesASilentDrop,
            LossChecks::losesNothingInSilence);
    static final String FINDING = "The spare key is under pot 4711.";

    private static final String IN_A_FILE = "The blue tin holds 315 grams.";

    private CompactionChecks() {}

    static LongRun start(StageRun stage, String task, String... options) throws IOException, InterruptedException {
        stage.set("AGENT_CONTEXT_WINDOW", String.valueOf(LongRun.WINDOW));
        return new LongRun(stage.startOn(task, options), true);
    }

    private static void staysInTheWindow(StageRun stage) throws StageFailure, IOException, InterruptedException {
        LongRun run = start(stage, StageRun.TASK);
        JsonNode first = run.next().messages().get(0);
        for (int step = 1; step <= 16; step++) {
            ChatRequest request = run.step("", 1);
            run.agent.expect(
                    step > 3 || request.resultOf("call_1").isPresent(),
                    "nothing to be dropped while there is plenty of room",
                    "step " + run.agent.step() + " has lost the first result");
            run.agent.expect(
                    request.messages().get(0).equals(first),
                    "the same system message at the start of every request, or no cache can serve it",
                    "step " + run.agent.step() + " starts otherwise");
        }
        run.agent.finish();
    }

    private static void keepsPairs(StageRun stage) throws StageFailure, IOException, InterruptedException {
        LongRun run = start(stage, StageRun.TASK);
        for (int step = 0; step < 21; step++) { // Every request's pairs are checked as it arrives.
            run.step("", List.of(2, 5, 3, 1, 4, 2, 3).get(step % 7));
        }
        run.next();
        run.agent.reply(ChatReply.calls(
                "",
                IntStream.rangeClosed(1, 12)
                        .mapToObj(i -> run.agent.newCommand("seq " + i + "001 " + i + "600"))
                        .toList()));
        run.next();
        run.agent.finish();
    }

    private static void keepsTheTask(StageRun stage) throws StageFailure, IOException, InterruptedException {
        String task = "Check every shelf.\n" + "Count the tins, and note any that are dented. ".repeat(12)
                + "\nNever touch the red tin.";
        LongRun run = start(stage, task);
        for (int step = 1; step <= 20; step++) {
            ChatRequest request = run.step("", 1);
            run.agent.expect(
                    request.says("user", task),
                    "the whole task, word for word, in a user message",
                    "step " + run.agent.step() + " has lost it. " + Dialogue.rolesOf(request));
        }
        run.agent.finish();

        start(stage, "Count the tins. ".repeat(2_000)).agent.expectExit(3, "the task alone fills the window");
    }

    private static void summarises(StageRun stage) throws StageFailure, IOException, InterruptedException {
        LongRun run = start(stage, StageRun.TASK);
        stage.write("tins.txt", IN_A_FILE + "\n");
        for (int step = 1; step <= 24; step++) {
            ChatRequest request =
                    step == 1 ? run.step(FINDING, List.of(run.agent.newCommand("cat tins.txt"))) : run.step("", 1);
            int summaries = run.summaryRequests.size();
            run.agent.expect(
                    summaries == 0 || request.says(LongRun.summary(summaries)),
                    "the model's summary in the conversation from then on",
                    "step " + run.agent.step() + " lacks it. " + Dialogue.rolesOf(request));
            // Each thing that was known is still there, or went into a later summary.
            for (String known : Stream.concat(
                            Stream.of(FINDING, IN_A_FILE),
                            IntStream.range(1, summaries).mapToObj(LongRun::summary))
                    .toList()) {
                run.agent.expect(
                        request.says(known) || run.summaryRequests.stream().anyMatch(asked -> asked.says(known)),
                        "old messages to go to the model, in a request with no tools, before they are dropped",
                        "step " + run.agent.step() + " has lost " + ChatReply.quoted(known)
                                + ", which no request for a summary had");
            }
        }
        run.agent.expect(
                !run.summaryRequests.isEmpty(), "a request for a summary, with no tools", "there was none in 24 steps");
        run.agent.expect(
                run.summaryRequests.size() <= 10,
                "at most 10 summaries in 24 steps, since each one voids the cache",
                "there were " + run.summaryRequests.size());
        run.afterSummary = LongRun.TALK.repeat(15);
        int before = run.summaryRequests.size();
        for (int step = 0; step < 12 && run.summaryRequests.size() == before; step++) {
            run.step("", 1);
        }
        run.agent.finish();
    }

    private static void recoversFromAnOverflow(StageRun stage) throws StageFailure, IOException, InterruptedException {
        LongRun run = new LongRun(stage.start(), false);
        for (int step = 1; step <= 15; step++) {
            run.step("", 1);
        }
        run.agent.expect(
                run.overflows > 0,
                "the agent to use its AGENT_CONTEXT_WINDOW of 200,000 until the provider objects",
                "no request reached " + LongRun.WINDOW + " tokens");
        List<JsonNode> before = run.next().messages();
        run.agent.reply(ChatReply.error(
                429, "rate_limit_exceeded", "Too many tokens a minute. Reduce the context length, or wait."));
        run.agent.expect(
                run.agent.request().messages().equals(before),
                "the same messages again, since a 429 is no overflow, whatever its words",
                "they have changed");
        for (int refusals = 0; run.agent.asksAgain(); refusals++) {
            run.agent.expect(refusals < 20, "the agent to give up within 20 refusals in a row", "it goes on");
            run.agent.reply(LongRun.overflow(run.agent.request()));
        }
        int code = run.agent.process().exitCode();
        run.agent.expect(
                code == 1 || code == 3,
                "exit code 1 or 3, since nothing that it sends is accepted",
                "exit code " + code);
    }
}
