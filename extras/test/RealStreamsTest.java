import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import org.junit.jupiter.api.Test;
import tenday.testing.WireCase;

/** Streaming.java reads what real providers have sent. */
class RealStreamsTest extends ExtraTest {
    @Test
    void eachRecordedStreamOfChatCompletionsGivesItsReplyOrItsError() throws Exception {
        List<WireCase> streams = WireCase.all().stream()
                .filter(wire -> wire.description().path("protocol").asText().equals("openai")
                        && wire.description().path("stream").asBoolean())
                .toList();
        assertThat(streams).isNotEmpty();
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        for (WireCase wire : streams) {
            model.replies(wire.response());
            HttpRequest request = HttpRequest.newBuilder(
                            URI.create(model.settings().get("AGENT_BASE_URL")))
                    .build();
            HttpResponse<InputStream> response = http.send(request, BodyHandlers.ofInputStream());
            if (wire.isError()) {
                assertThatThrownBy(() -> Streaming.StreamingProvider.read(response, text -> {}), wire.name())
                        .isInstanceOf(TinyAgent.ProviderError.class)
                        .hasMessageContaining(
                                wire.expect().path("message").asText().substring(0, 15));
            } else {
                StringBuilder shown = new StringBuilder();
                check(wire, Streaming.StreamingProvider.read(response, shown::append));
                assertThat(shown)
                        .as(wire.name())
                        .hasToString(wire.expect().path("text").asText());
            }
        }
    }

    private static void check(WireCase wire, TinyAgent.Reply reply) {
        JsonNode expected = wire.expect();
        assertThat(reply.text()).as(wire.name()).isEqualTo(expected.path("text").asText());
        assertThat(reply.calls())
                .as(wire.name())
                .isEqualTo(expected.path("tool_calls")
                        .valueStream()
                        .map(each -> new TinyAgent.Call(
                                each.path("id").asText(""), each.path("name").asText(), each.path("arguments")))
                        .toList());
        assertThat(reply.cutOff())
                .as(wire.name())
                .isEqualTo(expected.path("finish").asText().equals("length"));
        assertThat(reply.promptTokens())
                .as(wire.name())
                .isEqualTo(expected.path("input_tokens").asInt());
    }
}
