package tenday.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.status;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.models.PlainChat;
import tenday.testing.FakeProvider;
import tenday.testing.WireCase;
import tenday.text.Json;

class EndpointTest {
    @RegisterExtension
    final FakeProvider provider = new FakeProvider();

    private static void ask(Endpoint endpoint) throws Exception {
        PlainChat.at(endpoint).reply(Conversation.start("s", "u", Listener.NOBODY), List.of());
    }

    private ProviderException failure(String... settings) {
        return catchThrowableOfType(ProviderException.class, () -> ask(provider.endpoint(settings)));
    }

    @Test
    void sendsPlainHttp11WithTheModelAndTheExtraBody() throws Exception {
        provider.replies(answer("hi"))
                .endpoint("AGENT_EXTRA_BODY", "{\"temperature\": 0}")
                .exchange(Json.object().put("n", 1));

        assertThat(provider.lastRequest()).hasToString("{\"model\":\"test-model\",\"temperature\":0,\"n\":1}");
        assertThat(provider.received().get(0).getProtocol()).isEqualTo("HTTP/1.1");
        assertThat(provider.received().get(0).getAllHeaderKeys()).doesNotContain("Upgrade", "Authorization");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | <html>Welcome</html>                            | NOT_FOUND   | Welcome
            200 | {"choices": []}                                 | SERVER      | not with a chat completion
            200 | ''                                              | SERVER      | an empty body
            200 | {"error": {"message": "slow down", "code": 429}} | RATE_LIMIT  | slow down
            200 | {"choices": [{"message": {}, "error": "died"}]} | SERVER      | died
            400 | [{"error": {"message": "in a list"}}]           | BAD_REQUEST | 400: in a list
            404 | {"detail": "Not Found"}                         | NOT_FOUND   | 404: Not Found
            """)
    void anErrorShowsTheFinalUrlAndTheProvidersWords(int code, String body, ErrorKind kind, String words) {
        provider.replies(status(code, body));

        ProviderException failure = failure();

        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(failure).hasMessageContainingAll("/v1/chat/completions", words);
    }

    @Test
    void aRedirectIsReportedAndNotFollowed() {
        provider.replies(status(307, "").withHeader("Location", "/elsewhere"));

        assertThat(failure()).hasMessageContaining("moved to /elsewhere");
        assertThat(provider.requests()).hasSize(1);
    }

    @Test
    void aBodyThatNeverFinishesOrIsHugeIsGivenUp() {
        provider.replies(answer("slow").withChunkedDribbleDelay(100, 30_000), answer("x".repeat(9_000_000)));

        assertThat(failure("AGENT_REQUEST_TIMEOUT", "1")).hasMessageContaining("AGENT_REQUEST_TIMEOUT");
        assertThat(failure()).hasMessageContaining("limit of 8 MB");
    }

    @Test
    void aServerThatIsNotRunningIsANetworkError() throws Exception {
        Endpoint endpoint = provider.endpoint();
        provider.close();

        assertThatThrownBy(() -> ask(endpoint))
                .hasMessageContainingAll("No answer from http://127.0.0.1", "server is running");
    }

    @TestFactory
    @Execution(ExecutionMode.SAME_THREAD) // The cases share one provider.
    Stream<DynamicTest> readsTheMessageOfEveryRealError() throws Exception {
        return WireCase.plainOpenAiErrors().stream()
                .map(wire -> dynamicTest(wire.name(), () -> {
                    provider.replies(wire.response());
                    assertThat(failure().detail())
                            .isEqualTo(wire.expect().path("message").asText());
                }));
    }
}
