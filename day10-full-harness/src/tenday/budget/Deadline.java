package tenday.budget;

import java.time.Duration;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.steering.CancellableTurn;

/** A time limit. A check between steps would miss a step that hangs, so this interrupts the work as Ctrl-C does. */
public record Deadline(Duration limit) {
    public String run(CancellableTurn.Work<String> work) throws Stop, InterruptedException {
        CancellableTurn turn = new CancellableTurn();
        Timer timer = new Timer(true);
        try {
            return turn.run(() -> {
                        timer.schedule(
                                new TimerTask() {
                                    @Override
                                    public void run() {
                                        turn.cancel();
                                    }
                                },
                                limit.toMillis());
                        return work.run();
                    })
                    .orElseThrow(this::tooLate);
        } finally {
            timer.cancel();
        }
    }

    private Stop tooLate() {
        String time = limit.toString().substring("PT".length()).toLowerCase(Locale.ROOT);
        return new Stop(Ending.limit("max_time", "No answer after " + time + ". Allow more with --max-time."));
    }
}
