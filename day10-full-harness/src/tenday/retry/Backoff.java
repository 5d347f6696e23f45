package tenday.retry;

import java.time.Clock;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import tenday.http.ProviderException;

/** Time and chance, passed in so that tests need not wait. */
public record Backoff(InstantSource clock, Sleeper sleeper, RandomGenerator random) {
    private static final long FIRST_MILLIS = 500;
    private static final int MAX_DOUBLINGS = 5;

    public interface Sleeper {
        void sleep(Duration time) throws InterruptedException;
    }

    public static Backoff real() {
        return new Backoff(Clock.systemUTC(), time -> Thread.sleep(time.toMillis()), new Random());
    }

    /** Doubles each time, less up to a half at random, so that clients that failed together do not return together. */
    Duration before(int retry) {
        long millis = FIRST_MILLIS << Math.min(retry - 1, MAX_DOUBLINGS);
        return Duration.ofMillis(millis - random.nextLong(millis / 2));
    }

    Duration askedBy(ProviderException failure) {
        return failure.response()
                .map(response -> Collections.max(List.of(
                        RetryAfter.in(response.headers(), clock.instant()), RetryAfter.inBody(response.body()))))
                .orElse(Duration.ZERO);
    }
}
