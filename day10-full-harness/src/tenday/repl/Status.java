package tenday.repl;

import static java.util.stream.Collectors.joining;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tenday.agent.CodingAgent;
import tenday.budget.Price;
import tenday.budget.Tokens;
import tenday.console.Screen;
import tenday.console.Screen.Style;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Usage;
import tenday.terminal.Keyboard;
import tenday.text.Text;

/** The line above the cursor. */
final class Status implements Listener {
    private final Keyboard keyboard;
    private final Screen screen;
    private final Optional<Price> price;
    private @Nullable CodingAgent agent;
    private Usage spent = Usage.NONE;
    private long context;
    private String activity = "";

    Status(Keyboard keyboard, Screen screen, Optional<Price> price) {
        this.keyboard = keyboard;
        this.screen = screen;
        this.price = price;
    }

    synchronized void watch(CodingAgent watched) {
        agent = watched;
    }

    @Override
    public void on(Event event) {
        if (count(event, true) && keyboard.redraws()) {
            draw();
        }
    }

    /** A subagent's tokens cost money, but take no room in our window. Returns whether anything changed. */
    private synchronized boolean count(Event event, boolean ours) {
        if (event instanceof Event.Inner inner) {
            return count(inner.event(), false);
        } else if (event instanceof Event.Replied replied) {
            Usage usage = replied.reply().usage();
            spent = spent.plus(usage);
            context = ours ? usage.input() + usage.output() : context;
        } else if (event instanceof Event.Spent other) {
            spent = spent.plus(other.usage());
        } else if (event instanceof Event.Rewritten rewritten && ours) {
            context = Tokens.in(rewritten.messages());
        } else {
            return false;
        }
        return true;
    }

    void idle() {
        show("", true);
    }

    void busy() {
        show("Working… Type to steer, Esc to stop.", false);
    }

    void asking(String choices) {
        show(choices, true);
    }

    private void show(String now, boolean awaitsInput) {
        synchronized (this) {
            activity = now;
        }
        if (keyboard.redraws() || awaitsInput) {
            draw();
        }
    }

    /** No lock is held while the keyboard draws: the reader takes the two in the other order. */
    private void draw() {
        String drawn = "";
        for (String text = prompt(); !text.equals(drawn); text = prompt()) {
            keyboard.prompt(text);
            drawn = text;
        }
    }

    private synchronized String prompt() {
        if (agent == null) {
            return "> ";
        }
        List<String> parts = new ArrayList<>(List.of(
                agent.model(),
                agent.mode().toString(),
                agent.sandbox().orElse("no sandbox"),
                "context " + context * 100 / agent.contextWindow() + "%",
                Text.count(spent.input() + spent.output(), "token")));
        dollars().ifPresent(parts::add);
        // In a narrow terminal the parts go on to another row, whole.
        List<String> rows = new ArrayList<>();
        for (String part : parts) {
            int last = rows.size() - 1;
            if (last >= 0 && rows.get(last).length() + part.length() + 3 < keyboard.width()) {
                rows.set(last, rows.get(last) + " · " + part);
            } else {
                rows.add(part);
            }
        }
        return (activity.isEmpty() ? "" : screen.paint(Style.YELLOW, activity) + "\n")
                + rows.stream().map(row -> screen.paint(Style.DIM, row) + "\n").collect(joining()) + "> ";
    }

    private Optional<String> dollars() {
        return price.map(known -> "$" + known.of(spent).setScale(4, RoundingMode.UP));
    }

    synchronized String cost() {
        return String.format(
                Locale.ROOT,
                "%,d tokens in (%,d cached), %,d out%s. %s",
                spent.input(),
                spent.cached(),
                spent.output(),
                spent.estimated() ? ", estimated" : "",
                dollars().map(sum -> "That is " + sum + ".").orElse("Set AGENT_PRICE to see what that costs."));
    }
}
