package tenday.classroom.stages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tenday.chat.ChatReply;
import tenday.text.Json;

/** What real providers send and need, on day 1. */
final class ReplyChecks {
    private static final String HALF = "The kettle is";

    private ReplyChecks() {}

    static void takesOnlyAWholeReply(StageRun stage) throws StageFailure, IOException, InterruptedException {
        stage.set("AGENT_EXTRA_BODY", "{\"temperature\": 0.25}");
        ObjectNode error = Json.object().putNull("choices");
        error.putObject("error").put("type", "invalid_request_error").put("message", "The model is not loaded.");
        Dialogue agent = stage.start();
        agent.expect(
                agent.request().body().path("temperature").asDouble() == 0.25,
                "\"temperature\": 0.25 in the request, from AGENT_EXTRA_BODY",
                "it is not there");
        for (ChatReply reply : List.of(
                ChatReply.answer(HALF).endingIn("length"),
                ChatReply.answer(" "),
                ChatReply.answer(HALF).endingIn("content_filter"),
                new ChatReply(200, Map.of(), error, "the provider answered 200 " + error))) {
            agent.reply(reply);
            if (!agent.asksAgain()) { // From day 4, an agent asks again after some of these.
                agent.expectExit(1, "that reply is no answer");
                agent.expectNoAnswer("that reply is no answer");
                agent = stage.start();
            }
        }
        JsonNode parts = Json.parse(
                "[{\"type\": \"text\", \"text\": \"The kettle \"}, {\"type\": \"text\", \"text\": \"is on.\"}]");
        agent.finishWith(ChatReply.answer(Dialogue.ANSWER).with("content", parts), Dialogue.ANSWER);
    }
}
