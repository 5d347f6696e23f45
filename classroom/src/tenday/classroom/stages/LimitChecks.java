package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.chat.Content;
import tenday.text.Text;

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
                ChatReply.error(429, "rate_limit_exceeded", "Rate limit reached."),
                ChatReply.error(500, "server_error", "Something broke."),
                ChatReply.error(408, "timeout", "That took too long."),
                ChatReply.dropped())) {
            agent.bash("echo " + failure.status() + " >> ran.txt");
            expectRetry(agent, failure);
        }
        stage.expectFile("ran.txt", "429\n500\n408\n0\n", "a retry repeats the request, and not the commands");
        agent.reply(ChatReply.error(400, "invalid_request_error", "Unknown parameter: colour."));
        agent.expectExit(1, "a wrong request stays wrong");
    }

    /** Returns how long the agent waited, in milliseconds. */
    private static long expectRetry(Dialogue agent, ChatReply failure) throws StageFailure, InterruptedException {
        List<JsonNode> before = agent.request().messages();
        long start = System.nanoTime();
        agent.reply(failure);
        ChatRequest again = agent.request("the same request again");
        agent.expect(
                again.messages().equals(before),
                "the same messages again: this failure is not the model's business",
                Dialogue.rolesOf(again));
        return Duration.ofNanos(System.nanoTime() - start).toMillis();
    }

    private static long expectWait(Dialogue agent, ChatReply failure, int leastMillis)
            throws StageFailure, InterruptedException {
        long waited = expectRetry(agent, failure);
        agent.expect(
                waited >= leastMillis - 10,
                "a wait of at least " + leastMillis + " ms",
                "the next request, after " + waited + " ms");
        return waited;
    }

    private static void obeysRetryAfter(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        expectWait(agent, ChatReply.rateLimit(2), 2_000);
        agent.reply(ChatReply.rateLimit(3_600));
        agent.expectExit(1, "nobody wants to sit through an hour's wait");
    }

    /** Chance or a busy machine may hide the growth in one outage, so there are more while the average shows none. */
    private static void expectGrowingWaits(Dialogue agent) throws StageFailure, InterruptedException {
        long firstWaits = 0;
        long secondWaits = 0;
        for (int outages = 1; ; outages++) {
            agent.bash("echo the provider is up, before outage " + outages); // A success starts the count again.
            firstWaits += expectWait(agent, OVERLOADED, 200);
            secondWaits += expectWait(agent, OVERLOADED, 450);
            if (outages >= 2 && (secondWaits - firstWaits) / outages >= 100) {
                return;
            }
            agent.expect(
                    outages < 5,
                    "a longer wait before the second retry than before the first, by 100 ms or more",
                    "on average " + firstWaits / outages + " ms, and then " + secondWaits / outages + " ms");
        }
    }

    private static void givesUp(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--max-retries", "2");
        expectGrowingWaits(agent);
        agent.reply(OVERLOADED);
        agent.expectExit(1, "both of its retries have failed too");
        agent.expect(
                agent.process().err().contains("The model is overloaded."),
                "the provider's last words on standard error",
                "they are not there");
    }

    private static void keepsABudget(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start("--max-tokens", "100000");
        agent.reply(echo(agent, "one").costing(20_000, 10_000).withoutTotal());
        agent.reply(echo(agent, "two").costing(25_000, 1_000).thinking(9_000));
        agent.request("a request, since only 65,000 tokens are spent");
        agent.reply(echo(agent, "three").costing(30_000, 5_000));
        agent.expectExit(3, "the replies have cost 30,000, 35,000 and 35,000 tokens");

        Dialogue unmetered = stage.start("--max-tokens", "20000");
        while (unmetered.asksAgain()) {
            unmetered.expect(
                    unmetered.step() <= 12,
                    "the agent to estimate the tokens of a server that reports 0",
                    "it goes on, though it has sent over 60,000");
            unmetered.reply(ChatReply.calls(
                            "I am counting the tins. ".repeat(170),
                            List.of(unmetered.newCommand("echo " + unmetered.step())))
                    .costing(0, 0));
        }
        unmetered.expect(
                unmetered.step() > 2, "more requests, since the budget is far from spent", "the program ended");
        unmetered.expectExit(3, "its budget is spent");
    }

    private static void noticesNoProgress(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("tick.sh", "echo . >> ticks.txt\nwc -l < ticks.txt\n");
        Dialogue agent = stage.start();
        for (int i = 0; i < 5; i++) {
            agent.reply(ChatReply.calls("", List.of(agent.newCommand("bash tick.sh"))));
            agent.request("another request: the call is the same, but its result is new each time");
        }
        for (int i = 0; i < 5; i++) {
            agent.reply(ChatReply.calls("", List.of(agent.newCommand("true " + i))));
            agent.request("another request: the result is the same, but the call is new each time");
        }
        for (String word : List.of("brewing", "steeping")) { // Something new starts the count again.
            agent.reply(echo(agent, word));
            String plain = lastText(agent);
            for (int idle = 1; idle <= 3; idle++) {
                agent.reply(echo(agent, word));
                agent.request(
                        "another request, since only " + Text.count(idle, "step") + " in a row brought nothing new");
                agent.expect(
                        idle != 2 || lastText(agent).length() > plain.length(),
                        "a warning to the model, after the second step in a row with nothing new",
                        "the last message has no more words than after a step with something new");
                agent.expect(
                        !String.join(" ", agent.request().roles()).contains("tool user"),
                        "no user message straight after a result, since some servers refuse that",
                        Dialogue.rolesOf(agent.request()));
            }
        }
        agent.reply(echo(agent, "steeping"));
        agent.expectExit(3, "four steps in a row have brought nothing new");

        Dialogue circling = stage.start();
        while (circling.asksAgain()) {
            circling.expect(
                    circling.step() <= 12,
                    "the agent to stop a model that goes back and forth between two calls",
                    "it goes on");
            circling.reply(echo(circling, circling.step() % 2 == 0 ? "tick" : "tock"));
        }
        circling.expectExit(3, "the model makes no progress");
    }

    private static void refusesEmptyReplies(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        for (ChatReply bad :
                List.of(ChatReply.answer(""), ChatReply.answer("The kettle is").endingIn("length"))) {
            String before = lastText(agent);
            agent.reply(bad);
            agent.request("another request, since that reply is no answer");
            agent.expect(
                    !lastText(agent).equals(before) && !lastText(agent).isBlank(),
                    "a word to the model on what was wrong, at the end of the request",
                    "the request ends as the one before did");
        }
        agent.finish();

        Dialogue silent = stage.start();
        while (silent.asksAgain()) {
            silent.expect(silent.step() <= 10, "the agent to stop within 10 empty replies", "it goes on");
            silent.reply(ChatReply.answer(""));
        }
        silent.expectExit(3, "every reply was empty");
    }

    static ChatReply echo(Dialogue agent, String word) {
        return ChatReply.calls("", List.of(agent.newCommand("echo " + word)));
    }

    private static String lastText(Dialogue agent) throws StageFailure, InterruptedException {
        List<JsonNode> messages = agent.request().messages();
        return Content.text(messages.get(messages.size() - 1));
    }
}
