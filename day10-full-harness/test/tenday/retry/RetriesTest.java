package tenday.retry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.status;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.http.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.agent.AgentBuilder;
import tenday.http.Endpoint;
import tenday.http.ErrorKind;
import tenday.http.ProviderException;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Reply;
import tenday.models.PlainChat;
import tenday.run.Ending;
import tenday.testing.AgentTest;
import tenday.testing.WireCase;

class RetriesTest extends AgentTest {
    final FakeTime time = new FakeTime();
    final List<Event> events = new ArrayList<>();

    private Reply ask(int retries, Endpoint endpoint) throws Exception {
        return new Retries(retries, new CircuitBreaker(time), time.backoff())
                .around(PlainChat.at(endpoint), events::add)
                .reply(Conversation.start("prompt", "task", Listener.NOBODY), List.of());
    }

    private ProviderException failure(int retries) {
        return catchThrowableOfType(ProviderException.class, () -> ask(retries, provider.endpoint()));
    }

    @TestFactory
    @Execution(ExecutionMode.SAME_THREAD) // The cases share one provider.
    Stream<DynamicTest> everyRealErrorGetsItsKindAndOnlyPassingOnesAreRetried() throws Exception {
        return WireCase.plainOpenAiErrors().stream()
                .map(wire -> dynamicTest(wire.name(), () -> {
                    provider.replies(wire.response());
                    String kind = wire.expect().path("error").asText();
                    boolean passing =
                            kind.matches("server|rate_limit") && !wire.name().endsWith("request-too-large");

                    assertThat(failure(1).ending().errorKind()).isEqualTo(kind);
                    assertThat(provider.requests()).hasSize(passing ? 2 : 1);
                }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            429 | {"error":{"message":"Check your plan.","type":"insufficient_quota"}} | quota      | Add credit
            402 | {"error":{"message":"Pay."}}                                         | quota      | Add credit
            400 | {"error":"Incorrect API key provided"}                               | auth       | Check the API key
            400 | {"error":{"message":"The model x does not exist"}}                   | not_found  | Check AGENT_MODEL
            500 | {"error":{"message":"Context size has been exceeded."}}              | context_overflow | Split the task
            413 | {"error":{"message":"Request too large, in tokens per minute"}}      | rate_limit | Send less
            """)
    void whatWaitingCannotCureFailsAtOnceWithAdvice(int code, String body, String kind, String advice)
            throws Exception {
        provider.replies(status(code, body));

        Ending ending = agent.run();

        assertThat(ending.errorKind()).isEqualTo(kind);
        assertThat(ending.text()).contains(advice);
        assertThat(provider.requests()).hasSize(1);
    }

    @Test
    void waitsDoubleWithJitterAndAreShown() {
        provider.replies(status(503, "busy"));

        assertThat(failure(AgentBuilder.DEFAULT_RETRIES).kind()).isEqualTo(ErrorKind.SERVER);
        assertThat(provider.requests()).hasSize(5);
        assertThat(time.sleeps).hasSize(4);
        for (int i = 0; i < 4; i++) {
            assertThat(time.sleeps.get(i).toMillis()).isStrictlyBetween(250L << i, 500L << i);
        }
        assertThat(events).startsWith(new Event.Notice("retry", "server: busy\nRetry 1 of 4 in 1 s."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Retry-After    | 7                             | 7000
            Retry-After    | 2.5                           | 2500
            Retry-After    | 60                            | 60000
            retry-after-ms | 1234                          | 1234
            Retry-After    | Mon, 04 Mar 2030 10:00:09 GMT | 9000
            Retry-After    | Monday, 04-Mar-30 10:00:09 GMT | 9000
            Retry-After    | Mon Mar  4 10:00:09 2030      | 9000
            """)
    void retryAfterIsObeyedInEveryForm(String header, String value, long millis) throws Exception {
        provider.replies(status(429, "").withHeader(header, value), answer("ok"));

        ask(1, provider.endpoint());

        assertThat(time.sleeps).containsExactly(Duration.ofMillis(millis));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-5", "soon", "Mon, 04 Mar 2002 10:00:09 GMT"})
    void andIsOnlyAMinimum(String value) throws Exception {
        provider.replies(status(429, "").withHeader("Retry-After", value), answer("ok"));

        ask(1, provider.endpoint());

        assertThat(time.sleeps.get(0).toMillis()).isBetween(250L, 500L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"61", "99999999999999999999999"})
    void aLongWaitIsReportedInsteadOfSlept(String value) {
        provider.replies(status(429, "").withHeader("Retry-After", value));

        assertThat(failure(4)).hasMessageContaining("asks for a wait of");
        assertThat(time.sleeps).isEmpty();
    }

    @Test
    void theServerCanOverruleUs() {
        provider.replies(
                status(400, "").withHeader("x-should-retry", "true"),
                status(500, "").withHeader("x-should-retry", "false"));

        assertThat(failure(4).kind()).isEqualTo(ErrorKind.SERVER);
        assertThat(provider.requests()).hasSize(2);
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aBrokenConnectionIsRetried(Fault fault) throws Exception {
        provider.replies(WireMock.aResponse().withFault(fault), answer("ok"));

        assertThat(ask(1, provider.endpoint()).message().text()).isEqualTo("ok");
        assertThat(time.sleeps).hasSize(1);
    }

    @Test
    void soAreATruncatedBodyAndASilentServer() throws Exception {
        provider.replies(status(200, "{\"choices\": [{\"mess"), answer("late").withFixedDelay(30_000), answer("ok"));

        assertThat(ask(4, provider.endpoint("AGENT_REQUEST_TIMEOUT", "1"))
                        .message()
                        .text())
                .isEqualTo("ok");
    }

    @Test
    void aBadCertificateIsNot() {
        var selfSigned = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .httpDisabled(true)
                .dynamicHttpsPort());
        selfSigned.start();
        try {
            assertThatThrownBy(() ->
                            ask(4, provider.endpoint("AGENT_BASE_URL", "https://127.0.0.1:" + selfSigned.httpsPort())))
                    .hasMessageContaining("certificate is not trusted");
            assertThat(time.sleeps).isEmpty();
        } finally {
            selfSigned.stop();
        }
    }

    @Test
    void moreRetriesThanTheBreakerAllowsWaitForIt() throws Exception {
        var busy = status(503, "");
        provider.replies(busy, busy, busy, busy, busy, answer("ok"));

        assertThat(ask(5, provider.endpoint()).message().text()).isEqualTo("ok");
        assertThat(time.sleeps.get(4)).isGreaterThanOrEqualTo(Duration.ofSeconds(15));
    }

    @Test
    void geminisWaitIsInItsBody() throws Exception {
        provider.replies(
                status(429, "[{\"error\": {\"message\": \"Slow.\", \"details\": [{}, {\"retryDelay\": \"45.8s\"}]}}]"),
                answer("ok"));

        ask(1, provider.endpoint());

        assertThat(time.sleeps).containsExactly(Duration.ofMillis(45_800));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The number of tokens to keep from the initial prompt is greater than the context length | context_overflow
            Prompt contains 40000 tokens, too large for this model                                  | context_overflow
            context deadline exceeded                                                               | bad_request
            max_tokens is too large: at most 4096 completion tokens                                 | bad_request
            Invalid input[3].call_id: string too long, the maximum length is 64                     | bad_request
            """)
    void anOverflowIsKnownByWhatItSaysInAnyWords(String message, String kind) {
        provider.replies(status(400, message));

        assertThat(failure(0).kind().label()).isEqualTo(kind);
    }
}
