package tenday.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Optional;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Usage;
import tenday.run.Ending;
import tenday.text.Text;

/** Counts a run's steps and tokens. */
final class UsageCount implements Listener {
    private int steps;
    private Usage usage = Usage.NONE;

    @Override
    public synchronized void on(Event event) {
        steps += (event instanceof Event.Inner inner ? inner.event() : event) instanceof Event.Replied ? 1 : 0;
        usage = usage.plus(event.cost().orElse(Usage.NONE));
    }

    /** The line that --json prints. */
    synchronized ObjectNode outcome(Ending ending) {
        ObjectNode json = ending.toJson().put("steps", steps).putNull("error");
        if (ending.errorKind() != null) {
            json.putObject("error").put("kind", ending.errorKind()).put("message", ending.text());
        }
        return json.set("usage", usage.toJson());
    }

    synchronized Optional<String> summary() {
        String tokens = usage.equals(Usage.NONE)
                ? "no token counts reported"
                : String.format(
                        Locale.ROOT,
                        "%,d tokens in (%,d cached), %,d out",
                        usage.input(),
                        usage.cached(),
                        usage.output());
        return steps == 0
                ? Optional.empty()
                : Optional.of(
                        "\n" + Text.count(steps, "step") + ", " + tokens + (usage.estimated() ? " (estimated)" : ""));
    }
}
