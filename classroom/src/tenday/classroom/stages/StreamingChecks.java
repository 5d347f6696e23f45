package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.text.Json;

/** The extra on streaming. */
final class StreamingChecks {
    static final List<Check> ALL =
            List.of(StreamingChecks::showsText, StreamingChecks::joinsCalls, StreamingChecks::takesOnlyAWholeStream);
    private static final String WHOLE_CALL = """
            {"tool_calls": [{"index": 0, "id": "call_1", "type": "function",
              "function": {"name": "bash", "arguments": "{\\"command\\": \\"echo poured >> cups.txt\\"}"}}]}""";

    private StreamingChecks() {}

    private static void showsText(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        JsonNode body = agent.request().body();
        agent.expect(
                body.path("stream").booleanValue()
                        && body.at("/stream_options/include_usage").booleanValue(),
                "\"stream\": true, and \"stream_options\": {\"include_usage\": true}",
                "the request lacks one of them");
        EventStream events = agent.replyInPieces("the model streamed \"The kettle\", and paused")
                .raw(": still here\r\n\r\n")
                .data("{\"choices\":[]}")
                .delta("{\"role\": \"assistant\", \"content\": null}")
                .text("The kettle");
        agent.await(
                () -> agent.process().err().contains("The kettle"),
                "\"The kettle\" on standard error, before the stream goes on");
        events.raw("data:{\"choices\":[{\"delta\":{\"content\":\" is on.\"}}]}\r\n\r\n")
                .finishReason("stop")
                .done();
        agent.expectAnswer(Dialogue.ANSWER);

        Dialogue metered = stage.start("--max-tokens", "100000");
        metered.replyInPieces("the model streamed a text with an ESC in it, a call, and a usage of 100,000 tokens")
                .text("I pour.\033[8m")
                .delta(WHOLE_CALL)
                .finishReason("tool_calls")
                .data(
                        "{\"choices\":[],\"usage\":{\"prompt_tokens\":500,\"completion_tokens\":99500,\"total_tokens\":100000}}")
                .data("{\"choices\":[],\"usage\":null}")
                .done();
        metered.expectExit(3, "the budget is spent");
        metered.expect(
                !metered.process().err().contains("\033[8m"),
                "no control character of the model's to be printed",
                "its ESC was");

        Dialogue plain = stage.start();
        plain.replyInPieces("the server could not stream, and sent an ordinary reply")
                .raw(ChatReply.answer(Dialogue.ANSWER).body().toString())
                .end();
        plain.expectAnswer(Dialogue.ANSWER);
    }

    private static String piece(int index, String id, String name, String arguments) {
        ObjectNode delta = Json.object();
        ObjectNode function = delta.putArray("tool_calls")
                .addObject()
                .put("index", index)
                .put("id", id)
                .put("type", "function")
                .putObject("function")
                .put("arguments", arguments);
        if (!name.isEmpty()) {
            function.put("name", name);
        }
        return delta.toString();
    }

    private static void joinsCalls(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        ChatCall first = agent.newCommand("echo $((6 * 7))");
        ChatCall second = agent.newCommand("echo $((9 * 9))");
        agent.replyInPieces("the model streamed some thinking, and then two calls whose pieces took turns")
                .delta("{\"role\": \"assistant\", \"reasoning_content\": \"Two \"}")
                .delta("{\"reasoning_content\": \"sums.\"}")
                .delta(piece(0, first.id(), "bash", first.arguments().substring(0, 5)))
                .delta(piece(1, second.id(), "bash", ""))
                .delta(piece(0, "", "", first.arguments().substring(5)))
                .delta(piece(1, "", "", second.arguments()))
                .finishReason("tool_calls")
                .done();
        agent.expectIn(agent.resultOf(first), "42", "what the first call prints");
        agent.expectIn(agent.resultOf(second), "81", "what the second call prints");
        agent.expect(
                agent.request().messages().stream()
                        .anyMatch(message ->
                                message.path("reasoning_content").asText().equals("Two sums.")),
                "the model's message back, with its reasoning_content joined: \"Two sums.\"",
                "no message has that");

        ChatCall third = agent.newCommand("echo $((11 * 11))");
        ChatCall fourth = agent.newCommand("echo $((12 * 12))");
        agent.replyInPieces("the model streamed two whole calls in one chunk, with no index")
                .delta("{\"tool_calls\": [" + third.toJson() + ", " + fourth.toJson() + "]}")
                .finishReason("tool_calls")
                .done();
        agent.expectIn(agent.resultOf(third), "121", "what the first call prints");
        agent.expectIn(agent.resultOf(fourth), "144", "what the second call prints");
        agent.finish();
    }

    private static void expectAgain(Dialogue agent, List<JsonNode> before) throws StageFailure, InterruptedException {
        ChatRequest again = agent.request("the same request again");
        agent.expect(
                again.messages().equals(before),
                "the same messages again, with nothing of that stream",
                Dialogue.rolesOf(again));
    }

    private static void takesOnlyAWholeStream(StageRun stage) throws StageFailure, IOException, InterruptedException {
        Dialogue agent = stage.start();
        List<JsonNode> before = agent.request().messages();
        agent.replyInPieces("a call came whole, and then the stream ended with no finish_reason and no [DONE]")
                .delta(WHOLE_CALL)
                .end();
        expectAgain(agent, before);
        agent.reply(ChatReply.rateLimit(0));
        expectAgain(agent, before);
        agent.replyInPieces("a call came, with a finish_reason and no [DONE]")
                .delta(WHOLE_CALL)
                .finishReason("tool_calls")
                .end();
        before = agent.request().messages();
        stage.expectFile("cups.txt", "poured\n", "only the stream that ended counts");
        agent.replyInPieces("a stream had a chunk that is not JSON")
                .text("Do ")
                .data("{\"choices\":[{\"del")
                .text("pour.")
                .finishReason("stop")
                .done();
        expectAgain(agent, before);
        agent.replyInPieces("an answer came, with [DONE] and no finish_reason")
                .text(Dialogue.ANSWER)
                .done();
        agent.expectAnswer(Dialogue.ANSWER);

        Dialogue failing = stage.start("--max-retries", "0");
        failing.replyInPieces("some text came, and then a chunk with an error")
                .text("The kettle is")
                .data("{\"error\":{\"message\":\"The pot is cracked.\"}}")
                .done();
        failing.expectExit(1, "the provider has failed");
        failing.expectNoAnswer("half a reply is no answer");
    }
}
