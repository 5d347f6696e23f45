package tenday.retry;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import tenday.http.Diagnosis;
import tenday.http.ErrorKind;
import tenday.http.ProviderException;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Reply;
import tenday.run.Ending;
import tenday.run.Stop;

/** Remembers, across requests and callers, that an endpoint is down, and spares it until it has had time to recover. */
public final class CircuitBreaker {
    private static final int FAILURES_TO_OPEN = 5;
    private static final Duration COOL_DOWN = Duration.ofSeconds(15);

    private enum State {
        /** Requests flow. */
        CLOSED,
        /** Requests are refused without being sent. */
        OPEN,
        /** One request is out to see whether the endpoint is back. */
        HALF_OPEN
    }

    /** The request was not sent. */
    static final class Open extends Stop {
        Open(Ending ending) {
            super(ending);
        }
    }

    interface Request {
        Reply send() throws Stop, InterruptedException;
    }

    private final InstantSource clock;
    private State state = State.CLOSED;
    private int failures;
    private ErrorKind lastFailure = ErrorKind.SERVER;
    private Instant openUntil = Instant.MIN;

    public CircuitBreaker(InstantSource clock) {
        this.clock = clock;
    }

    /** A failure comes out diagnosed. */
    Reply call(Request request, Listener listener) throws Stop, InterruptedException {
        boolean probe = admit(listener);
        try {
            Reply reply = request.send();
            answered(probe, listener);
            return reply;
        } catch (ProviderException raw) {
            ProviderException failure = Diagnosis.of(raw);
            if (Diagnosis.mayPass(failure)) {
                failed(probe, failure.kind(), listener);
            } else {
                answered(probe, listener); // A server that refuses our request is up.
            }
            throw failure;
        } finally {
            release(probe);
        }
    }

    /** Returns whether this request is the probe. */
    private synchronized boolean admit(Listener listener) throws Stop {
        if (state == State.CLOSED) {
            return false;
        }
        if (state == State.HALF_OPEN || clock.instant().isBefore(openUntil)) {
            String why =
                    "The provider has failed " + failures + " times in a row, so nothing was sent. Try again shortly.";
            throw new Open(new Ending("circuit_open", 1, why, lastFailure.label()));
        }
        become(State.HALF_OPEN, "half-open: trying one request", listener);
        return true;
    }

    // While the breaker is not closed only the probe counts: any other request set out before it opened.
    private synchronized void answered(boolean probe, Listener listener) {
        if (probe) {
            become(State.CLOSED, "closed: the provider is back", listener);
        }
        failures = state == State.CLOSED ? 0 : failures;
    }

    private synchronized void failed(boolean probe, ErrorKind kind, Listener listener) {
        lastFailure = kind;
        failures++;
        if (probe || (state == State.CLOSED && failures >= FAILURES_TO_OPEN)) {
            openUntil = clock.instant().plus(COOL_DOWN);
            become(State.OPEN, "open after " + failures + " failures in a row", listener);
        }
    }

    /** A cancelled probe proved nothing. The next caller may try. */
    private synchronized void release(boolean probe) {
        state = probe && state == State.HALF_OPEN ? State.OPEN : state;
    }

    private void become(State next, String words, Listener listener) {
        state = next;
        listener.on(new Event.Notice("breaker", words));
    }

    /** How long a caller that means to try again must wait. Rounded up, since sleep goes by milliseconds. */
    synchronized Duration openFor() {
        Instant now = clock.instant();
        return state == State.OPEN && now.isBefore(openUntil)
                ? Duration.between(now, openUntil).plusMillis(1)
                : Duration.ZERO;
    }
}
