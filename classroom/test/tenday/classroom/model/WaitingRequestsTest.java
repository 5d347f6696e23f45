package tenday.classroom.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.text.Json;

/** Which requests with no message of the model's begin a new run. */
class WaitingRequestsTest {
    private static final ChatReply CALL = ChatReply.calls("", List.of(ChatCall.of("call_1", "bash", "command", "ls")));

    final WaitingRequests requests = new WaitingRequests();

    private List<String> runAfter(String task, boolean withTools, ChatReply reply) {
        ObjectNode body = Json.object();
        body.putArray("messages").addObject().put("role", "user").put("content", task);
        body.set("tools", Json.parse(withTools ? "[{}]" : "[]"));
        requests.answer(requests.add(new ChatRequest(body), 1), reply);
        return requests.latestRun().steps().stream()
                .map(step -> step.request().task())
                .toList();
    }

    @Test
    void anotherTaskDoesHoweverTheLastOneEnded() {
        for (ChatReply last : List.of(
                ChatReply.rateLimit(1), ChatReply.answer(""), ChatReply.dropped(), CALL, ChatReply.answer("Done."))) {
            runAfter("first", true, last);
            assertThat(runAfter("second", true, CALL)).as(last.inWords()).containsExactly("second");
        }
        assertThat(runAfter("second", true, CALL))
                .as("After a quit, the same task again")
                .hasSize(1);
    }

    @Test
    void aRetryASubagentAndASummaryDoNot() {
        runAfter("task", true, ChatReply.rateLimit(1));
        runAfter("task", true, ChatReply.answer(""));
        runAfter(
                "task [Your reply was empty.]",
                true,
                ChatReply.calls("", List.of(ChatCall.of("call_3", "task", "prompt", "job"))));
        runAfter("job", true, CALL);
        runAfter("the log", false, ChatReply.answer("A summary."));
        assertThat(runAfter("task, and a summary", true, CALL)).hasSize(6);

        requests.startANewRun();
        assertThat(runAfter("job", true, CALL)).hasSize(1);
    }
}
