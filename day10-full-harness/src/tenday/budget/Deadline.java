package tenday.budget;

import java.time.Duration;
import java.util.Locale;
import tenday.process.Processes;
import tenday.retry.Backoff;
import tenday.run.Ending;
import tenday.run.Stop;

/** A time limit. A check between steps would miss a step that hangs, so this interrupts the work as Ctrl-C does. */
public record Deadline(Duration limit, Backoff.Sleeper sleeper) {
    public interface Work {
        String run() throws Stop, InterruptedException;
    }

    public String run(Work work) throws Stop, InterruptedException {
        Alarm alarm = new Alarm();
        Thread timer = Processes.daemon(() -> {
            try {
                sleeper.sleep(limit);
                alarm.ring();
            } catch (InterruptedException finishedInTime) {
                // Nothing to do.
            }
        });
        timer.start();
        try {
            return work.run();
        } catch (InterruptedException e) {
            if (!alarm.silence()) {
                throw e;
            }
            String time = limit.toString().substring("PT".length()).toLowerCase(Locale.ROOT);
            throw new Stop(Ending.limit("max_time", "No answer after " + time + ". Allow more with --max-time."));
        } finally {
            alarm.silence();
            timer.interrupt();
        }
    }

    /** Its lock keeps a late ring from interrupting whatever the thread does next. */
    private static final class Alarm {
        private final Thread worker = Thread.currentThread();
        private boolean silenced;
        private boolean rang;

        synchronized void ring() {
            if (!silenced) {
                rang = true;
                worker.interrupt();
            }
        }

        /** Returns whether it rang. */
        synchronized boolean silence() {
            silenced = true;
            if (rang) {
                Thread.interrupted();
            }
            return rang;
        }
    }
}
