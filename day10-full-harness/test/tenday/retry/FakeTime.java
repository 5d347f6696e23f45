package tenday.retry;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A clock that moves only when someone sleeps. */
final class FakeTime implements InstantSource {
    final List<Duration> sleeps = new ArrayList<>();
    private volatile Instant now = Instant.parse("2030-03-04T10:00:00Z");

    @Override
    public Instant instant() {
        return now;
    }

    void sleep(Duration time) {
        sleeps.add(time);
        now = now.plus(time);
    }

    Backoff backoff() {
        return new Backoff(this, this::sleep, new Random(4));
    }
}
