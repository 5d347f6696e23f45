package tenday.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A response's body as a stream. Unlike Java's own, a read can be interrupted, and gives up on a silent server. */
final class Incoming extends InputStream implements HttpResponse.BodySubscriber<Incoming> {
    private static final int MAX_BYTES = 32 * 1024 * 1024;

    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final Duration idleLimit;
    private final long deadlineNanos;
    private ByteBuffer current = ByteBuffer.allocate(0);
    private long received;
    private long lineLength;
    private boolean ended;

    /** Bytes, or a failure, or with neither the end. */
    private record Arrival(
            @Nullable ByteBuffer bytes, @Nullable Throwable failure) {}

    Incoming(Duration idleLimit, long deadlineNanos) {
        this.idleLimit = idleLimit;
        this.deadlineNanos = deadlineNanos;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        while (!ended && !current.hasRemaining()) {
            Arrival next = await();
            if (next.failure() != null) {
                throw new IOException("the stream broke off: " + next.failure().getMessage(), next.failure());
            }
            ended = next.bytes() == null;
            current = requireNonNullElse(next.bytes(), current);
        }
        int count = Math.min(length, current.remaining());
        current.get(into, offset, count);
        for (int i = offset; i < offset + count; i++) { // Whoever reads us holds a line at a time.
            lineLength = into[i] == '\n' || into[i] == '\r' ? 0 : lineLength + 1;
        }
        ReplySize.require(lineLength);
        return ended ? -1 : count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    private Arrival await() throws IOException {
        long left = deadlineNanos - System.nanoTime();
        try {
            Arrival next = left <= 0 ? null : arrivals.poll(Math.min(left, idleLimit.toNanos()), TimeUnit.NANOSECONDS);
            if (next == null) {
                throw new HttpTimeoutException(
                        left <= idleLimit.toNanos()
                                ? "the reply did not end in time (AGENT_REQUEST_TIMEOUT)"
                                : "the stream was silent for " + idleLimit.toSeconds() + " s (AGENT_IDLE_TIMEOUT)");
            }
            return next;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    @Override
    public void onSubscribe(Flow.Subscription started) {
        subscription.complete(started);
        started.request(Long.MAX_VALUE);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        for (ByteBuffer bytes : buffers) {
            received += bytes.remaining();
            if (received > MAX_BYTES) {
                onError(new IOException("it is larger than the limit of 32 MB"));
                close();
                return;
            }
            // A copy, since a few bytes would otherwise hold on to a whole network buffer.
            arrivals.add(new Arrival(
                    ByteBuffer.allocate(bytes.remaining()).put(bytes).flip(), null));
        }
    }

    @Override
    public void onError(Throwable failure) {
        arrivals.add(new Arrival(null, failure));
    }

    @Override
    public void onComplete() {
        arrivals.add(new Arrival(null, null));
    }

    @Override
    public CompletionStage<Incoming> getBody() {
        return CompletableFuture.completedFuture(this);
    }

    /** Waits a moment for the end of the body, so that the connection can be used again. */
    void drain() throws InterruptedException {
        for (int tries = 0; !ended && tries < 3; tries++) {
            Arrival next = arrivals.poll(20, TimeUnit.MILLISECONDS);
            ended = next != null && next.bytes() == null;
        }
    }

    /** Hangs up, unless the body has ended. */
    @Override
    public void close() {
        if (!ended && subscription.isDone()) {
            subscription.join().cancel();
        }
    }
}
