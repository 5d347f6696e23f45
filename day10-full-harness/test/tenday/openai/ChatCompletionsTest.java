package tenday.openai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;
import static tenday.testing.Replies.message;
import static tenday.testing.Replies.reply;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.loop.Reply;
import tenday.models.PlainChat;
import tenday.testing.Expected;
import tenday.testing.UnguardedTest;
import tenday.testing.WireCase;
import tenday.text.Json;

class ChatCompletionsTest extends UnguardedTest {
    private final Conversation conversation = Conversation.start("prompt", "task", Listener.NOBODY);

    private Reply ask() throws Exception {
        return PlainChat.at(provider.endpoint()).reply(conversation, List.of());
    }

    @TestFactory
    @Execution(ExecutionMode.SAME_THREAD) // The cases share one provider.
    Stream<DynamicTest> readsEveryRealReply() throws Exception {
        List<WireCase> replies = WireCase.all().stream()
                .filter(wire -> wire.isPlainOpenAi() && !wire.isError())
                .toList();
        assertThat(replies).isNotEmpty();
        return replies.stream()
                .map(wire -> dynamicTest(wire.name(), () -> {
                    provider.replies(wire.response());
                    Expected.assertReply(ask(), wire.expectedReply());
                }));
    }

    @Test
    void reasoningAndSignaturesGoBackUnchanged() throws Exception {
        ObjectNode signed = call("bash", Map.of("command", "true"));
        signed.set("extra_content", Json.parse("{\"google\": {\"thought_signature\": \"c2ln\"}}"));
        ObjectNode sent = message(null, signed).put("reasoning_content", "");
        sent.set(
                "reasoning_details",
                Json.parse("[{\"type\": \"b\", \"data\": \"2\"}, {\"type\": \"a\", \"data\": \"1\"}]"));
        provider.replies(reply(sent, "stop"), bash("true"), answer("ok"));

        assertThat(agent.run().isDone()).isTrue();
        assertThat((Object) provider.lastRequest().at("/messages/2")).isEqualTo(sent);
    }

    @Test
    void missingAndRepeatedIdsAreReplaced() throws Exception {
        ObjectNode call = call("bash", Map.of("command", "true"));
        var same = call.deepCopy().put("id", "same");
        provider.replies(
                calls(call.deepCopy().put("id", ""), call.deepCopy().putNull("id"), same, same),
                calls(same),
                answer("ok"));

        assertThat(agent.run().isDone()).isTrue();
        assertThat(provider.lastRequest().findValuesAsText("tool_call_id"))
                .hasSize(5)
                .contains("same")
                .doesNotHaveDuplicates()
                .doesNotContain("");
    }

    @Test
    void argumentsMayComeAsAnObject() throws Exception {
        ObjectNode call = call("bash", "");
        call.withObject("/function").putObject("arguments").put("command", "echo hi");

        assertThat(agent.results(call)).containsExactly("hi\n[exit code 0]");
    }
}
