package tenday.budget;

import java.util.concurrent.atomic.AtomicInteger;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Text;

/** The cap on steps, as a hook. Loops that share one share its steps. */
public final class StepLimit implements Hook {
    private final int limit;

    private final AtomicInteger taken = new AtomicInteger();

    public StepLimit(int limit) {
        this.limit = limit;
    }

    public void reset() {
        taken.set(0);
    }

    public int left() {
        return Math.max(0, limit - taken.get());
    }

    @Override
    public void beforeStep(int step, Conversation conversation) throws Stop {
        if (taken.incrementAndGet() > limit) {
            throw new Stop(Ending.limit(
                    "max_steps", "No answer after " + Text.count(limit, "step") + ". Allow more with --max-steps."));
        }
    }
}
