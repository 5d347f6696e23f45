package tenday.openai;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.message;
import static tenday.testing.Replies.reply;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.settings.Target;
import tenday.testing.StrictServer;
import tenday.testing.UnguardedTest;
import tenday.text.Json;

class StrictHistoryTest extends UnguardedTest {
    private static JsonNode request(List<Message> messages, Target target) {
        return RequestWriter.write(StrictHistory.of(messages, target), List.of());
    }

    /** The user or the harness may speak at any point between steps, and any reply may be another model's. */
    @Test
    void everyHistoryIsValidAndExtendsTheLast() throws Exception {
        Target target = provider.endpoint().target();
        Random random = new Random(16);
        for (int history = 0; history < 300; history++) {
            List<Message> messages = new ArrayList<>(List.of(new Message.SystemPrompt("s")));
            JsonNode last = Json.object();
            for (int i = 0; i < 20; i++) {
                boolean own = random.nextBoolean();
                String source = own ? target.source() : "other";
                String opaque = own ? "{}" : "{\"reasoning_content\": \"hm\"}";
                String id = own ? "call%05d".formatted(i) : "functions.bash:" + i;
                switch (random.nextInt(5)) {
                    case 0 -> messages.add(new Message.User("user " + i));
                    case 1 -> messages.add(new Message.Note("note " + i));
                    case 2 -> {
                        messages.add(new Message.Assistant(random.nextBoolean() ? "" : "a", List.of(), opaque, source));
                        continue;
                    }
                    default -> {
                        ToolCall call = new ToolCall(id, random.nextBoolean() ? "bash" : "run it", "{}", false, opaque);
                        messages.add(new Message.Assistant("", List.of(call), opaque, source));
                        messages.add(new Message.Result(id, "result " + i, false));
                    }
                }
                JsonNode request = request(messages, target);
                assertThat(StrictServer.fault(request)).as("%s", request).isEmpty();
                assertThat(StrictServer.extendsRequest(request, last)).isTrue();
                assertThat(request.toString())
                        .contains(messages.get(messages.size() - 1).text());
                last = request;
            }
        }
    }

    @Test
    void deepSeekGetsItsFieldInMessagesThatItDidNotWrite() throws Exception {
        List<Message> messages = List.of(
                new Message.User("a"),
                new Message.Assistant("b", List.of(), "{\"reasoning_content\": \"hm\"}", "other"),
                new Message.User("c"),
                new Message.Note("d"));

        JsonNode request = request(
                messages, provider.endpoint("AGENT_MODEL", "deepseek-flash").target());

        assertThat(request.findValuesAsText("reasoning_content")).containsExactly("", "");
    }

    @Test
    void ollamasReasoningGoesBack() throws Exception {
        provider.replies(
                reply(message("", call("bash", Map.of("command", "true"))).put("reasoning", "hm"), "stop"),
                answer("Done."));

        agent.run();

        assertThat(provider.lastRequest().at("/messages/2/reasoning").asText()).isEqualTo("hm");
    }
}
