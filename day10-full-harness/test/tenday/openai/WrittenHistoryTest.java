package tenday.openai;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.settings.Protocol;
import tenday.settings.Target;
import tenday.text.Json;
import tenday.tools.BashSpec;

class WrittenHistoryTest {
    @Test
    void eachRequestIsWhatWritingItAfreshWouldGive() {
        Random random = new Random(1);
        Target first =
                new Target(Protocol.OPENAI, URI.create("http://a.invalid"), "one", null, Json.object(), Duration.ZERO);
        Target target = first;
        WrittenHistory history = new WrittenHistory();
        List<Message> messages = new ArrayList<>(List.of(new Message.SystemPrompt("Be \"brief\".")));
        for (int step = 0; step < 300; step++) {
            switch (random.nextInt(10)) {
                case 0 -> messages.subList(1, messages.size()).clear();
                case 1 -> messages.set(0, new Message.SystemPrompt("Prompt " + step));
                case 2 -> target = first.withModel(random.nextBoolean() ? "one" : "deepseek-chat");
                case 3, 4 -> messages.add(new Message.User("茶\n" + step));
                default -> {
                    var call = new ToolCall("id" + step, "bash", "{\"n\": 1}", false, "{}");
                    messages.add(new Message.Assistant(
                            "", List.of(call), "{\"reasoning_content\": \"hm\"}", target.source()));
                    messages.add(new Message.Result(call.id(), "out " + step, false));
                }
            }
            assertThat(history.request(messages, List.of(BashSpec.SPEC), target).toString())
                    .isEqualTo(RequestWriter.write(StrictHistory.of(messages, target), List.of(BashSpec.SPEC))
                            .toString());
        }
    }
}
