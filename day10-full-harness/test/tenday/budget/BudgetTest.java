package tenday.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.message;
import static tenday.testing.Replies.reply;
import static tenday.testing.Replies.status;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.ParameterException;
import tenday.options.Time;
import tenday.run.Ending;
import tenday.testing.Await;
import tenday.testing.UnguardedTest;

class BudgetTest extends UnguardedTest {
    private final AtomicInteger count = new AtomicInteger();

    private void workForEver() {
        provider.repliesWith(request -> bash("echo " + count.incrementAndGet()));
    }

    @Test
    void tokensInAndOutCount() throws Exception {
        workForEver();

        assertThat(agent.run("--max-tokens", "330"))
                .isEqualTo(Ending.limit("max_tokens", "Spent 330 tokens. Allow more with --max-tokens."));
        assertThat(provider.requests()).hasSize(3);
    }

    @Test
    void cachedTokensHaveTheirOwnPrice() throws Exception {
        workForEver();

        // A step is 60 fresh tokens at $100, 40 cached at $10 and 10 out at $360: one cent.
        Ending ending = agent.with("AGENT_PRICE", "100, 10, 360").run("--max-cost", "0.04");

        assertThat(ending).isEqualTo(Ending.limit("max_cost", "Spent $0.0400. Allow more with --max-cost."));
        assertThat(provider.requests()).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "3,15", "0,3,0,03,1,5", "a,b,c", "1,-1,1"})
    void aCostLimitWithoutAPriceIsAUsageError(String price) throws Exception {
        Ending ending = agent.with("AGENT_PRICE", price).run("--max-cost", "1");

        assertThat(ending.exitCode()).isEqualTo(2);
        assertThat(ending.text()).contains("Set AGENT_PRICE");
        assertThat(provider.requests()).isEmpty();
    }

    @Test
    void missingUsageIsEstimatedAndSaidSo() throws Exception {
        provider.repliesWith(request -> reply(
                message(null, call("bash", Map.of("command", "echo " + count.incrementAndGet()))), "stop", "null"));

        var exit = agent.shown("--max-tokens", "3000", "--json");

        assertThat(exit.code()).isEqualTo(3);
        assertThat(exit.json().path("text").asText()).startsWith("Spent an estimated");
        assertThat(exit.json().at("/usage/estimated").asBoolean()).isTrue();
        assertThat(exit.err()).containsOnlyOnce("reports no token counts");
    }

    @Test
    void theTimeLimitCutsACommand() throws Exception {
        provider.replies(bash("sleep 600 & echo $! > pid; wait"));

        assertThat(agent.run("--max-time", "2s"))
                .isEqualTo(Ending.limit("max_time", "No answer after 2s. Allow more with --max-time."));
        long sleeper = Await.pid(workspace.resolve("pid"));
        Await.until(() -> !Await.isRunning(sleeper));
    }

    @Test
    void andARequestAndAWaitBetweenRetries() throws Exception {
        for (var slow :
                List.of(answer("late").withFixedDelay(30_000), status(429, "").withHeader("Retry-After", "50"))) {
            provider.replies(slow, answer("too late"));

            assertThat(agent.run("--max-time", "300ms").name()).isEqualTo("max_time");
            assertThat(Thread.interrupted()).isFalse();
        }
    }

    @Test
    void cancellingIsNotMistakenForTheTimeLimit() {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> agent.run("--max-time", "1h")).isInstanceOf(InterruptedException.class);
    }

    @ParameterizedTest
    @CsvSource({"90, PT90S", "1.5m, PT90S", "1H30m, PT90M", "250ms, PT0.25S"})
    void timesAreReadAsPeopleWriteThem(String text, Duration time) {
        assertThat(new Time().convert(text)).isEqualTo(time);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--max-time=0",
                "--max-time=-1s",
                "--max-time=10 years",
                "--max-cost=0",
                "--max-cost=NaN",
                "--max-retries=-1",
                "--max-tokens=1k"
            })
    void aSenselessLimitIsRefused(String option) {
        assertThatThrownBy(() -> agent.run(option))
                .isInstanceOf(ParameterException.class)
                .hasMessageContaining("is not a");
    }
}
