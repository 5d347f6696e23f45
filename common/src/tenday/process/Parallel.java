package tenday.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import tenday.run.Stop;

/** Runs jobs side by side. When one fails, or the caller is interrupted, all the others are ended too. */
public final class Parallel {
    private Parallel() {}

    public interface Job<T, R> {
        R run(T item) throws Stop, IOException, InterruptedException;
    }

    /** The results are in the order of the items. */
    public static <T, R> List<R> map(List<T> items, int threads, Job<T, R> job)
            throws Stop, IOException, InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            var finished = new ExecutorCompletionService<R>(pool);
            List<Future<R>> futures = items.stream()
                    .map(item -> finished.submit(() -> job.run(item)))
                    .toList();
            for (int i = 0; i < futures.size(); i++) {
                finished.take().get();
            }
            List<R> results = new ArrayList<>();
            for (Future<R> future : futures) {
                results.add(future.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Stop stop) {
                throw stop;
            }
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IOException(String.valueOf(e.getCause()), e);
        } finally {
            pool.shutdownNow();
            pool.awaitTermination(5, TimeUnit.SECONDS);
        }
    }
}
