package tenday.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.status;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tenday.loop.Usage;
import tenday.testing.FakeProvider;
import tenday.text.Keys;

class RelayTest {
    @RegisterExtension
    final FakeProvider provider = new FakeProvider();

    private static HttpResponse<String> post(Relay relay, String key) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(relay.variables().get("OPENAI_BASE_URL") + "/chat/completions"))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Authorization", "Bearer " + key)
                .POST(HttpRequest.BodyPublishers.ofString("{\"stream\": true}"));
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void aStreamIsPassedOnAndCountedAndAStrangerIsNotServed() throws Exception {
        String stream =
                "data: {\"choices\":[{}],\"usage\":null}\n\ndata: {\"choices\":[],\"usage\":{\"prompt_tokens\":7,\"completion_tokens\":2}}\n\ndata: [DONE]\n\n";
        provider.replies(status(200, stream));

        try (Relay relay = new Relay(provider.endpoint(), Keys.NONE)) {
            assertThat(post(relay, "guess").statusCode()).isEqualTo(401);
            assertThat(post(relay, relay.variables().get("OPENAI_API_KEY")).body())
                    .isEqualTo(stream);
            assertThat(relay.usage()).isEqualTo(new Usage(7, 2, 0));
            assertThat(provider.requests()).hasSize(1);
        }
    }

    @Test
    void theTranscriptPutsAStreamTogetherAndHoldsNoControlCharacter() throws Exception {
        provider.replies(status(200, """
                data: {"choices":[{"delta":{"content":"I will \\u001b[2J"}}]}

                data: {"choices":[{"delta":{"content":"look.","tool_calls":[{"function":{"name":"bash","arguments":"{\\"comm"}}]}}]}

                data: {"choices":[{"delta":{"content":null,"tool_calls":[{"function":{"arguments":"and\\":\\"ls\\"}"}}]}}]}

                """));

        try (Relay relay = new Relay(provider.endpoint(), Keys.NONE)) {
            post(relay, relay.variables().get("OPENAI_API_KEY"));

            assertThat(relay.transcript())
                    .contains("[2Jlook.\n[calls bash] {\"command\":\"ls\"}")
                    .doesNotContain("\u001b");
        }
    }
}
