package tenday.http;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** The threads of some HTTP clients. Before Java 21 a client cannot be closed, but it ends when its own thread is interrupted. */
public final class HttpThreads implements AutoCloseable {
    private final ThreadGroup group = new ThreadGroup("http");
    private final ExecutorService workers = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(group, work, "http-worker");
        thread.setDaemon(true);
        return thread;
    });

    /** The client must use the executor. Its own thread joins the group of the thread that makes it. */
    public <T> T create(Function<Executor, T> client) {
        return CompletableFuture.supplyAsync(() -> client.apply(workers), workers)
                .join();
    }

    @Override
    public void close() {
        workers.shutdown();
        group.interrupt();
    }
}
