package tenday.jobs;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import tenday.process.Processes;
import tenday.shell.Command;
import tenday.shell.Job;
import tenday.shell.Output;

/** A command that outlives its call. A thread of its own collects what it prints, until the model asks for it. */
final class BackgroundJob implements Output {
    private final int id;
    private final Supplier<Output> outputs;
    private final long start = System.nanoTime();
    private final Thread waiter;
    private Output unread;
    private volatile String outcome = "";

    private BackgroundJob(int id, Job job, Supplier<Output> outputs) {
        this.id = id;
        this.outputs = outputs;
        unread = outputs.get();
        waiter = Processes.daemon(() -> awaitEnd(job));
    }

    static BackgroundJob start(int id, Job job, Supplier<Output> outputs) {
        BackgroundJob started = new BackgroundJob(id, job, outputs);
        started.waiter.start();
        return started;
    }

    private void awaitEnd(Job job) {
        try {
            outcome = "has ended with exit code "
                    + Command.await(job, Duration.ofDays(36_500), this)
                            .exitCode()
                            .orElseThrow();
        } catch (InterruptedException e) {
            outcome = "was stopped";
        }
    }

    @Override
    public synchronized void append(String piece) {
        unread.append(piece);
    }

    /** The rest waits for the next report. */
    @Override
    public String finish() {
        return "";
    }

    boolean isRunning() {
        return waiter.isAlive();
    }

    /** Returns early if it ends. */
    void await(Duration limit) throws InterruptedException {
        TimeUnit.MILLISECONDS.timedJoin(waiter, limit.toMillis());
    }

    void stop() {
        waiter.interrupt();
    }

    /** What it has printed since the last report, and how it stands. */
    String report() {
        // Read first: once there is an outcome, all the output has come.
        String known = outcome;
        Output taken;
        synchronized (this) {
            taken = unread;
            unread = outputs.get();
        }
        String text = taken.finish().stripTrailing();
        long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
        return (text.isEmpty() ? "" : text + "\n") + "[job " + id + " "
                + (known.isEmpty() ? "has been running for " + seconds + " s" : known) + "]";
    }
}
