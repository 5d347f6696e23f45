package tenday.classroom.stages;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.text.Text;

/** A talkative model with a small window, which gives a summary whenever it is offered no tools. */
final class LongRun {
    static final int WINDOW = 8_000;
    private static final int ROOM_FOR_THE_REPLY = 800;
    static final String TALK = " I am going through the shelves, one by one.".repeat(55);

    final Dialogue agent;
    final boolean windowIsKnown;
    final List<ChatRequest> summaryRequests = new ArrayList<>();
    int overflows;
    String afterSummary = "";

    /** If the window is not known, the agent has been told a larger one. */
    LongRun(Dialogue agent, boolean windowIsKnown) {
        this.agent = agent;
        this.windowIsKnown = windowIsKnown;
    }

    /** The next request that is a step of the task. */
    ChatRequest next() throws StageFailure, InterruptedException {
        for (int others = 0; ; others++) {
            ChatRequest request = agent.request();
            agent.expect(
                    others < 10,
                    "a request that fits and offers the tools",
                    "10 in a row that were too large, or offered none");
            if (request.tokens() > WINDOW) {
                agent.expect(
                        !windowIsKnown,
                        "every request to fit AGENT_CONTEXT_WINDOW=" + WINDOW,
                        "step " + agent.step()
                                + (request.tools().isEmpty() ? ", a request for a summary, has " : " has ")
                                + Text.count(request.tokens(), "token") + ", in "
                                + Text.count(request.messages().size(), "message"));
                overflows++;
                agent.reply(overflow(request));
            } else if (request.tools().isEmpty()) {
                summaryRequests.add(request);
                agent.reply(ChatReply.answer(summary(summaryRequests.size()) + afterSummary));
            } else {
                agent.expect(
                        !windowIsKnown || request.tokens() <= WINDOW - ROOM_FOR_THE_REPLY,
                        "each step's request to leave " + ROOM_FOR_THE_REPLY + " of the " + WINDOW
                                + " tokens for the reply",
                        "step " + agent.step() + " has " + Text.count(request.tokens(), "token"));
                return request;
            }
        }
    }

    /** One step of about 700 tokens. Most are the model's own words, so shortening old results is not enough. */
    ChatRequest step(String opening, int callCount) throws StageFailure, InterruptedException {
        next();
        return step(
                opening,
                IntStream.range(0, callCount)
                        .mapToObj(i -> agent.newCommand("echo shelf " + agent.step() + "." + i))
                        .toList());
    }

    ChatRequest step(String opening, List<ChatCall> calls) throws StageFailure, InterruptedException {
        next();
        agent.reply(ChatReply.calls(opening + TALK, calls));
        ChatRequest after = next();
        for (ChatCall call : calls) {
            agent.expect(
                    after.resultOf(call.id()).isPresent(),
                    "the latest results to be kept, since the model has not seen them yet",
                    "step " + agent.step() + " has none for " + call.id() + ". " + Dialogue.rolesOf(after));
        }
        return after;
    }

    /** Takes steps until there has been a summary, which does not have the text. */
    void expectToOutliveCompaction(String text, String what) throws StageFailure, InterruptedException {
        for (int step = 1; summaryRequests.isEmpty(); step++) {
            agent.expect(step <= 40, "a request for a summary", "none came in 40 steps");
            agent.expect(
                    step("", 1).says(text),
                    what + " to outlive compaction, word for word",
                    "step " + agent.step() + " lacks " + ChatReply.quoted(text));
        }
    }

    static String summary(int number) {
        return "Summary number " + number + ": the shelves that I have seen so far are all in order.";
    }

    static ChatReply overflow(ChatRequest request) {
        return ChatReply.error(
                400,
                "context_length_exceeded",
                "This model's maximum context length is " + WINDOW + " tokens. However, your messages resulted in "
                        + request.tokens() + " tokens.");
    }
}
