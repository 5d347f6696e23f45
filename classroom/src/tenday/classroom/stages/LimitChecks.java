package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;

/** Day 4. */
final class LimitChecks {
    static final List<Check> ALL = List.of(
            LimitChecks::retries,
            LimitChecks::obeysRetryAfter,
            LimitChecks::givesUp,
            LimitChecks::keepsABudget,
            LimitChecks::noticesNoProgress,
            LimitChecks::refusesEmptyReplies);
    private static final ChatReply OVERLOADED = ChatReply.error(503, "overloaded", "The model is overloaded.");

    private LimitChecks() {}

    private static void retries(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        for (ChatReply failure : List.of(
                ChatReply.error(429, "rate_limit_exceeded", "Rate limit reached."), OVERLOADED, ChatReply.dropped())) {
            agent.bash("echo " + failure.status() + " >> ran.txt");
            expectRetry(agent, failure);
        }
        stage.expectFile("ran.txt", "429\n503\n0\n", "a retry repeats the request, and not the commands");
        agent.reply(ChatReply.error(400, "invalid_request_error", "Unknown parameter: colour."));
        agent.expectExit(1, "a wrong request stays wrong");
    }

    private static void expectRetry(Dialogue agent, ChatReply failure) throws StageFailure, InterruptedException {
        List<JsonNode> before = agent.request().messages();
        agent.reply(failure);
        ChatRequest again = agent.request("the same request again");
        agent.expect(
                again.messages().equals(before),
                "the same messages again: this failure is not the model's business",
                Dialogue.rolesOf(again));
    }

    private static void obeysRetryAfter(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        agent.request();
        long start = System.nanoTime();
        expectRetry(agent, ChatReply.rateLimit(2));
        long waited = Duration.ofNanos(System.nanoTime() - start).toMillis();
        agent.expect(waited >= 1_950, "a wait of at least 2 s", "the next request, after " + waited + " ms");
        agent.reply(ChatReply.rateLimit(3_600));
        agent.expectExit(1, "nobody wants to sit through an hour's wait");
    }

    private static void givesUp(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--max-retries", "1");
        expectRetry(agent, OVERLOADED);
        agent.bash("echo the provider is back");
        agent.reply(OVERLOADED);
        agent.request("a retry, since a success starts the count again");
        agent.reply(OVERLOADED);
        agent.expectExit(1, "its one retry has failed too");
        agent.expect(
                agent.process().err().contains("The model is overloaded."),
                "the provider's last words on standard error",
                "they are not there");
    }

    private static void keepsABudget(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--max-tokens", "100000");
        for (int spent = 0; spent < 100_000; spent += 40_000) {
            agent.request("a request, since only " + spent + " tokens are spent");
            agent.reply(ChatReply.calls("", List.of(agent.newCall("bash", "command", "echo " + spent)))
                    .costing(30_000, 10_000));
        }
        agent.expectExit(3, "three replies have each cost 30,000 prompt_tokens and 10,000 completion_tokens");
    }

    private static void noticesNoProgress(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("tick.sh", "echo . >> ticks.txt\nwc -l < ticks.txt\n");
        Dialogue agent = stage.start();
        for (int i = 0; i < 10; i++) {
            agent.reply(ChatReply.calls("", List.of(agent.newCall("bash", "command", "bash tick.sh"))));
            agent.request("another request: the call is the same, but its result is new each time");
        }
        for (int repeats = 0; agent.asksAgain(); repeats++) {
            agent.expect(
                    repeats < 10,
                    "the agent to stop within 10 steps of the same call with the same result",
                    "it goes on, though every step since step 11 has been the same");
            agent.reply(ChatReply.calls("", List.of(agent.newCall("bash", "command", "echo still brewing"))));
        }
        agent.expectExit(3, "the model makes no progress");
    }

    private static void refusesEmptyReplies(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        agent.reply(ChatReply.answer(""));
        agent.request("another request, since an empty reply is no answer");
        agent.finish();

        Dialogue silent = stage.start();
        while (silent.asksAgain()) {
            silent.expect(silent.step() <= 10, "the agent to stop within 10 empty replies", "it goes on");
            silent.reply(ChatReply.answer(""));
        }
        silent.expectExit(3, "every reply was empty");
    }
}
