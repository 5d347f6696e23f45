package tenday.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import tenday.loop.Reply;
import tenday.loop.ToolCall;
import tenday.loop.Usage;

/** Compares a reply with the values that a {@link WireCase} expects. */
public final class Expected {
    private Expected() {}

    public static void assertReply(Reply reply, JsonNode expect) {
        assertThat(reply.message().text())
                .isEqualTo(expect.path("refusal").asText(expect.path("text").asText()));
        assertThat(reply.finish().name())
                .isEqualToIgnoringCase(expect.path("finish").asText());
        assertThat(new Usage(
                        reply.usage().input(),
                        reply.usage().output(),
                        reply.usage().cached()))
                .isEqualTo(new Usage(
                        expect.path("input_tokens").asLong(),
                        expect.path("output_tokens").asLong(),
                        expect.path("cached_tokens").asLong()));
        assertThat(reply.message().calls()).hasSize(expect.path("tool_calls").size());
        for (int i = 0; i < reply.message().calls().size(); i++) {
            ToolCall call = reply.message().calls().get(i);
            JsonNode expected = expect.path("tool_calls").path(i);
            assertThat(call.name()).isEqualTo(expected.path("name").asText());
            assertThat(call.id()).isNotEmpty().isEqualTo(expected.path("id").asText(call.id()));
            if (expected.has("raw_arguments")) {
                assertThat(call.arguments())
                        .isEqualTo(expected.path("raw_arguments").asText());
            } else {
                assertThat((Object) call.json()).isEqualTo(expected.path("arguments"));
            }
        }
    }
}
