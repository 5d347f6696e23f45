package tenday.classroom.stages;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.process.Quoting;
import tenday.process.RunningProgram;
import tenday.text.Json;
import tenday.text.Text;

/** One run of the agent, with a stage playing the model. Every request is checked as a provider would check it. */
final class Dialogue implements AutoCloseable {
    static final String ANSWER = "The kettle is on.";

    private final StageModel.Address address;
    private final RunningProgram process;
    private final Duration patience;
    private final String started;
    private String lastReply = "";
    private StageModel.@Nullable Incoming waiting;
    private int step;
    private int calls;
    private boolean mayLackApproval;

    Dialogue(StageModel.Address address, RunningProgram process, List<String> arguments, Duration patience) {
        this.address = address;
        this.process = process;
        this.patience = patience;
        started = "the arguments "
                + arguments.stream()
                        .map(word -> Quoting.quote(Text.shorten(word, 80)))
                        .collect(joining(" "));
    }

    RunningProgram process() {
        return process;
    }

    /** How many requests have come. */
    int step() {
        return step;
    }

    void expect(boolean holds, String expected, String came) throws StageFailure {
        if (!holds) {
            throw failure(expected, came);
        }
    }

    StageFailure failure(String expected, String came) {
        return new StageFailure(
                started + lastReply, expected, came, Evidence.of(Optional.ofNullable(waiting), process));
    }

    /** Waits for a request, or for the agent's end. The same request comes back until it is answered. */
    Optional<StageModel.Incoming> requestOrEnd() throws StageFailure, InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (waiting == null) {
            waiting = address.inbox.poll(5, TimeUnit.MILLISECONDS);
            boolean ended = waiting == null && process.hasEnded();
            expect(
                    !process.isFlooding(),
                    "a modest amount of output",
                    "it printed more than " + RunningProgram.MAX_MEGABYTES
                            + " MB, and was stopped. Look for a loop that prints");
            if (waiting != null) {
                step++;
                checkAsAProvider(waiting);
            } else if (ended && address.inbox.isEmpty()) {
                return Optional.empty();
            } else {
                expect(
                        System.nanoTime() < deadline,
                        "a request, or the end of the program",
                        "nothing for " + patience.toSeconds()
                                + " s, so it was stopped. Is it in an endless loop, or waiting for input or for a command?");
            }
        }
        return Optional.of(waiting);
    }

    private void checkAsAProvider(StageModel.Incoming incoming) throws StageFailure {
        expect(
                incoming.line().equals("POST /chat/completions"),
                "POST /chat/completions, below AGENT_BASE_URL",
                incoming.line());
        Optional<String> fault = incoming.request().fault();
        if (fault.isPresent()) {
            throw failure("a request that a provider would accept", "step " + step + " " + fault.get());
        }
    }

    static String rolesOf(ChatRequest request) {
        return "Its messages are: " + Text.shorten(String.join(", ", request.roles()), 200);
    }

    void await(BooleanSupplier condition, String expected) throws StageFailure, InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!condition.getAsBoolean()) {
            expect(System.nanoTime() < deadline && !process.hasEnded(), expected, "it did not");
            Thread.sleep(5);
        }
    }

    /** Whether a request comes within this time. It is left waiting. */
    boolean asksWithin(Duration time) throws InterruptedException {
        long deadline = System.nanoTime() + time.toNanos();
        while (!hasRequest() && !process.hasEnded() && System.nanoTime() < deadline) {
            Thread.sleep(5);
        }
        return hasRequest();
    }

    boolean hasRequest() {
        return waiting != null || !address.inbox.isEmpty();
    }

    boolean asksAgain() throws StageFailure, InterruptedException {
        return requestOrEnd().isPresent();
    }

    StageModel.Incoming incoming(String expected) throws StageFailure, InterruptedException {
        return requestOrEnd()
                .orElseThrow(() -> failure(expected, "the program ended, with exit code " + process.exitCode()));
    }

    ChatRequest request(String expected) throws StageFailure, InterruptedException {
        return incoming(expected).request();
    }

    ChatRequest request() throws StageFailure, InterruptedException {
        return request(step == 0 ? "a request to the model" : "another request, since the model has not answered yet");
    }

    void reply(ChatReply reply) throws StageFailure, InterruptedException {
        request();
        reply(setAside(""), reply);
    }

    /** Leaves the request unanswered, so that the next can be looked at. */
    StageModel.Incoming setAside(String expected) throws StageFailure, InterruptedException {
        StageModel.Incoming incoming = incoming(expected);
        waiting = null;
        return incoming;
    }

    /** Answers a request that was set aside. */
    void reply(StageModel.Incoming setAside, ChatReply reply) {
        setAside.reply().complete(reply);
        lastReply = "\nat step " + step + ", " + reply.inWords();
    }

    /** Starts a reply whose events the stage sends one by one. */
    EventStream replyInPieces(String inWords) throws StageFailure, InterruptedException {
        StageModel.Incoming incoming = setAside("a request to the model");
        reply(incoming, new ChatReply(200, Map.of(), Json.object(), inWords));
        return incoming.events();
    }

    /** A call with a new id, which is not sent yet. Takes the arguments as name, value, name, value. */
    ChatCall newCall(String tool, Object... arguments) {
        return ChatCall.of("call_" + ++calls, tool, arguments);
    }

    ChatCall newCommand(String command) {
        return newCall("bash", "command", command);
    }

    /** Has the model make a call, and returns the result that the agent sends back. */
    String call(String tool, Object... arguments) throws StageFailure, InterruptedException {
        return call(newCall(tool, arguments));
    }

    String call(ChatCall call) throws StageFailure, InterruptedException {
        reply(ChatReply.calls("", List.of(call)));
        return resultOf(call);
    }

    /** All in one reply. That is quicker, and until stage 2.5 an agent may stop after five steps. */
    List<String> callTogether(ChatCall... together) throws StageFailure, InterruptedException {
        reply(ChatReply.calls("", List.of(together)));
        List<String> results = new ArrayList<>();
        for (ChatCall call : together) {
            results.add(resultOf(call));
        }
        return results;
    }

    /** For a call that must fail, which until day 3 may end the run. Returns whether the agent goes on. */
    boolean outlives(ChatCall... failing) throws StageFailure, InterruptedException {
        reply(ChatReply.calls("", List.of(failing)));
        return asksAgain();
    }

    String bash(String command) throws StageFailure, InterruptedException {
        return call(newCommand(command));
    }

    String resultOf(ChatCall call) throws StageFailure, InterruptedException {
        String expected = "another request, with a tool message whose tool_call_id is \"" + call.id() + "\"";
        ChatRequest next = request(expected);
        return next.resultOf(call.id())
                .orElseThrow(() -> failure(expected, "step " + step + " has none. " + rolesOf(next)));
    }

    void expectIn(String result, String wanted, String what) throws StageFailure {
        expect(
                result.contains(wanted),
                "a result with " + what + ", " + ChatReply.quoted(wanted),
                "the result is " + ChatReply.quoted(result));
    }

    /** A call has been refused. An agent may count it as a failure that nobody could be asked. */
    void mayLackApproval() {
        mayLackApproval = true;
    }

    /** Has the model answer. The agent must print that, and end well. */
    void finish() throws StageFailure, InterruptedException {
        finishWith(ChatReply.answer(ANSWER), ANSWER);
    }

    void finishWith(ChatReply last, String answer) throws StageFailure, InterruptedException {
        reply(last);
        expectAnswer(answer);
    }

    void expectAnswer(String answer) throws StageFailure, InterruptedException {
        expectExit(mayLackApproval ? Set.of(0, 1) : Set.of(0), "a reply with no calls is the answer");
        expect(
                process.out().strip().equals(answer),
                "the answer on standard output, and nothing else there",
                "standard output is " + ChatReply.quoted(process.out()));
    }

    void expectNoAnswer(String why) throws StageFailure {
        expect(
                process.out().isBlank(),
                "nothing on standard output, since " + why,
                "it is " + ChatReply.quoted(process.out()));
    }

    void expectExit(int code, String why) throws StageFailure, InterruptedException {
        expectExit(Set.of(code), why);
    }

    private void expectExit(Set<Integer> codes, String why) throws StageFailure, InterruptedException {
        String expected = "the program to end with exit code " + Collections.min(codes) + ", since " + why;
        expect(!asksAgain(), expected, "it sent " + (step == 1 ? "a" : "another") + " request");
        expect(codes.contains(process.exitCode()), expected, "exit code " + process.exitCode());
    }

    @Override
    public void close() {
        process.close();
        address.close();
    }

    void expectTool(String name, String... arguments) throws StageFailure, InterruptedException {
        OfferedTools.expect(this, name, arguments);
    }
}
