package tenday.retry;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.status;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.models.PlainChat;
import tenday.run.Stop;
import tenday.testing.AgentTest;
import tenday.testing.Await;

class CircuitBreakerTest extends AgentTest {
    final FakeTime time = new FakeTime();
    final CircuitBreaker breaker = new CircuitBreaker(time);

    /** Each call is a new caller, with only the breaker in common. Returns the answer or the ending's name. */
    private String ask() throws InterruptedException {
        try {
            return new Retries(0, breaker, time.backoff())
                    .around(PlainChat.at(provider.endpoint()), Listener.NOBODY)
                    .reply(Conversation.start("prompt", "task", Listener.NOBODY), List.of())
                    .message()
                    .text();
        } catch (Stop stop) {
            return stop.ending().name();
        }
    }

    private void fail(int times) throws InterruptedException {
        provider.replies(status(503, ""));
        for (int i = 0; i < times; i++) {
            assertThat(ask()).isEqualTo("provider_error");
        }
    }

    @Test
    void opensAfterFiveFailuresAndSendsNothingUntilTheCoolDownIsOver() throws Exception {
        fail(5);
        provider.replies(answer("ok"));
        time.sleep(Duration.ofSeconds(14));

        assertThat(ask()).isEqualTo("circuit_open");
        assertThat(provider.requests()).isEmpty();

        time.sleep(Duration.ofSeconds(1));
        assertThat(ask()).isEqualTo("ok");
        fail(4);
        provider.replies(answer("still closed"));
        assertThat(ask()).isEqualTo("still closed");
    }

    @Test
    void aFailedProbeOpensItAgain() throws Exception {
        fail(5);
        time.sleep(Duration.ofSeconds(15));
        fail(1);

        assertThat(ask()).isEqualTo("circuit_open");
    }

    @Test
    void aRefusedRequestShowsThatTheServerIsUp() throws Exception {
        fail(4);
        provider.replies(status(400, ""));
        ask();
        fail(4);
        provider.replies(answer("still closed"));
        assertThat(ask()).isEqualTo("still closed");
    }

    @Test
    void onlyOneProbeIsOutAndCancellingItFreesThePlace() throws Exception {
        fail(5);
        time.sleep(Duration.ofSeconds(15));
        provider.replies(answer("late").withFixedDelay(30_000), answer("ok"));
        Thread probe = new Thread(new FutureTask<>(this::ask));
        probe.start();
        Await.until(() -> provider.received().size() == 1);

        assertThat(ask()).isEqualTo("circuit_open");

        assertThat(provider.received()).hasSize(1);
        probe.interrupt();
        probe.join();
        assertThat(ask()).isEqualTo("ok");
    }

    @Test
    void aCallerWithRetriesLeftWaitsForItWithoutSending() throws Exception {
        fail(5);
        provider.replies(answer("ok"));

        new Retries(1, breaker, time.backoff())
                .around(PlainChat.at(provider.endpoint()), Listener.NOBODY)
                .reply(Conversation.start("prompt", "task", Listener.NOBODY), List.of());

        assertThat(time.sleeps).singleElement().matches(wait -> wait.toSeconds() == 15);
        assertThat(provider.requests()).hasSize(1);
    }
}
