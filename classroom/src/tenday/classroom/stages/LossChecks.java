package tenday.classroom.stages;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.text.Text;

/** What a full window can lose without a word, on day 5. */
final class LossChecks {
    private static final int SERVERS_WINDOW = 4_096;

    private LossChecks() {}

    private static ChatReply talk(Dialogue agent, String opening) {
        return ChatReply.calls(
                opening + LongRun.TALK, List.of(agent.newCommand("seq -f 'shelf " + agent.step() + ".%g' 30")));
    }

    static void noticesASilentDrop(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        int dropped = 0;
        int largest = 0;
        while (agent.step() < 14 && agent.asksAgain()) {
            ChatRequest request = agent.request();
            largest = Math.max(largest, request.tokens());
            dropped += request.tokens() > SERVERS_WINDOW - 50 ? 1 : 0;
            agent.expect(
                    dropped <= 3,
                    "the agent to notice that prompt_tokens hardly grows, although each step adds 700 tokens",
                    "it has sent a fourth request that the server reads only in part");
            agent.reply((request.tools().isEmpty() ? ChatReply.answer(LongRun.summary(1)) : talk(agent, ""))
                    .costing(Math.min(request.tokens(), SERVERS_WINDOW - 50 + 10 * dropped), 700));
        }
        agent.expect(
                dropped > 0,
                "the agent to go on while the server reads all of each request",
                "its largest had " + Text.count(largest, "token"));
        if (agent.asksAgain()) {
            agent.reply(ChatReply.error(400, "invalid_request_error", "That is enough."));
            agent.asksAgain();
        } else {
            agent.expectExit(3, "the server drops old messages");
        }
    }

    static void losesNothingInSilence(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.write("notes.txt", UnseenFileChecks.TEXT);
        LongRun run = CompactionChecks.start(stage, StageRun.TASK, "--max-tokens", "900000");
        Dialogue agent = run.agent;
        ChatCall read = agent.newCall("read_file", "path", "notes.txt");
        List<String> looks = List.of("echo red", "echo green", "echo blue", "echo black");
        List<ChatCall> calls = new ArrayList<>(List.of(read));
        looks.forEach(look -> calls.add(agent.newCommand(look)));
        String first = run.step("", calls).resultOf(read.id()).orElse("");
        for (int step = 0; run.next().resultOf(read.id()).isPresent(); step++) {
            agent.expect(step < 30, "old steps to be summarised", "the first is still there after 30");
            run.step("", 1);
        }
        for (String look : looks) {
            run.next();
            agent.reply(ChatReply.calls("", List.of(agent.newCommand(look))));
            agent.request("another request: to look again at what was dropped is no lack of progress");
        }
        run.step("", List.of(agent.newCall("write_file", "path", "notes.txt", "content", "Gone.\n")));
        stage.expectFile(
                "notes.txt",
                UnseenFileChecks.TEXT,
                "its text has left the conversation, so the model must read it again");
        ChatCall again = agent.newCall("read_file", "path", "notes.txt");
        agent.expectIn(run.step("", List.of(again)).resultOf(again.id()).orElse(""), first, "the file's text");
        for (int step = 0; !agent.request().tools().isEmpty(); step++) {
            agent.expect(step < 30, "a second request for a summary", "there was none in 30 steps");
            agent.reply(talk(agent, ""));
        }
        agent.reply(ChatReply.answer(LongRun.summary(2)).costing(1_000, 899_000));
        agent.expectExit(3, "that summary cost 900,000 tokens, which is the whole budget");

        Dialogue speechless = CompactionChecks.start(stage, StageRun.TASK).agent;
        speechless.reply(talk(speechless, CompactionChecks.FINDING));
        while (speechless.asksAgain()) {
            ChatRequest request = speechless.request();
            speechless.expect(speechless.step() <= 30, "the agent to stop when it gets no summary", "it goes on");
            speechless.expect(
                    request.tools().isEmpty() || request.says(CompactionChecks.FINDING),
                    "nothing to be dropped, since every summary was empty",
                    "step " + speechless.step() + " has lost the model's first message");
            speechless.reply(request.tools().isEmpty() ? ChatReply.answer("") : talk(speechless, ""));
        }
        speechless.expectExit(3, "the window is full, and the model gives no summary");
    }
}
