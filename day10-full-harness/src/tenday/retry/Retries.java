package tenday.retry;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import tenday.http.Diagnosis;
import tenday.http.ProviderException;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.text.Text;

/** The one place where a request is tried again. Models that use the same endpoint share one of these. */
public record Retries(int max, CircuitBreaker breaker, Backoff backoff) {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

    public Model around(Model model, Listener listener) {
        return (conversation, tools) -> {
            for (int retry = 1; ; retry++) {
                try {
                    return breaker.call(() -> model.reply(conversation, tools), listener);
                } catch (ProviderException failure) {
                    Duration wait = waitBefore(retry, failure);
                    listener.on(new Event.Notice(
                            "retry",
                            "%s: %s\nRetry %d of %d in %d s."
                                    .formatted(
                                            failure.kind().label(),
                                            Text.shorten(failure.detail().replaceAll("\\s+", " "), 100),
                                            retry,
                                            max,
                                            seconds(wait))));
                    backoff.sleeper().sleep(wait);
                } catch (CircuitBreaker.Open open) { // Others' failures opened it. Waiting for it uses up a retry.
                    if (retry > max) {
                        throw open;
                    }
                    backoff.sleeper().sleep(Collections.max(List.of(backoff.before(retry), breaker.openFor())));
                }
            }
        };
    }

    private Duration waitBefore(int retry, ProviderException failure) throws ProviderException {
        if (!Diagnosis.mayPass(failure) || retry > max) {
            throw failure;
        }
        Duration asked = backoff.askedBy(failure);
        if (asked.compareTo(LONGEST_WAIT) > 0) {
            throw failure.withAdvice("The provider asks for a wait of " + seconds(asked) + " s. Try again after that.");
        }
        return Collections.max(List.of(backoff.before(retry), asked, breaker.openFor()));
    }

    static long seconds(Duration time) {
        return (long) Math.ceil(time.toMillis() / 1000.0);
    }
}
