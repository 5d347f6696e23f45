package tenday.repl;

import static java.util.stream.Collectors.joining;

import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;
import tenday.agent.AgentParts;
import tenday.budget.Tokens;
import tenday.console.Screen;
import tenday.console.Screen.Style;
import tenday.jobs.RunningCommand;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Usage;
import tenday.settings.Price;
import tenday.terminal.Keyboard;
import tenday.text.Text;

/** The line above the cursor. */
final class Status implements Listener, AutoCloseable {
    private static final String BUSY = "Working… Type to steer, Esc to stop.";
    private static final int SECONDS_BETWEEN_LINES = 10;

    private final Keyboard keyboard;
    private final Screen screen;
    private final Optional<Price> price;
    private @Nullable AgentParts agent;
    private final Timer ticks = new Timer(true);
    private long context;
    private String activity = "";
    private long reportedAt;

    Status(Keyboard keyboard, Screen screen, Optional<Price> price) {
        this.keyboard = keyboard;
        this.screen = screen;
        this.price = price;
    }

    synchronized void watch(AgentParts watched) {
        agent = watched;
        ticks.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        refresh();
                    }
                },
                500,
                500);
    }

    /** Where nothing can be redrawn, a long command gets a line now and then. */
    void refresh() {
        if (keyboard.redraws()) {
            draw();
        } else {
            progressLine().ifPresent(keyboard::print);
        }
    }

    private synchronized Optional<String> progressLine() {
        Optional<RunningCommand> running = running();
        long period = running.map(command -> command.elapsed().toSeconds() / SECONDS_BETWEEN_LINES)
                .orElse(0L);
        boolean isDue = period > reportedAt;
        reportedAt = period;
        return running.filter(unused -> isDue)
                .map(command -> screen.paint(
                        Style.DIM,
                        fit("  " + time(command.elapsed()) + ": "
                                + command.latestLines().stream().reduce("no output yet", (earlier, later) -> later))));
    }

    /** A command that is over in a moment would only flicker. */
    private synchronized Optional<RunningCommand> running() {
        return Optional.ofNullable(agent)
                .flatMap(parts -> parts.shells().watch().current())
                .filter(command -> command.elapsed().toSeconds() > 0);
    }

    private static String time(Duration elapsed) {
        return (elapsed.toMinutes() > 0 ? elapsed.toMinutes() + " min " : "") + elapsed.toSecondsPart() + " s";
    }

    private String fit(String line) {
        return Text.shorten(screen.keys().hide(line).replace("\t", "  "), keyboard.width() - 2);
    }

    @Override
    public void close() {
        ticks.cancel();
    }

    /** A subagent's tokens take no room in our window, so its events are passed over. */
    @Override
    public synchronized void on(Event event) {
        if (event instanceof Event.Replied replied) {
            context = replied.reply().usage().input() + replied.reply().usage().output();
        } else if (event instanceof Event.Rewritten rewritten) {
            context = Tokens.in(rewritten.messages());
        }
    }

    void idle() {
        show("", true);
    }

    void busy() {
        show(BUSY, false);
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
        Usage spent = agent.turns().usage();
        List<String> parts = new ArrayList<>(List.of(
                agent.turns().model(),
                agent.policy().mode().toString(),
                agent.shells().sandbox().name().orElse("no sandbox"),
                "context " + context * 100 / agent.window() + "%",
                Text.count(spent.input() + spent.output(), "token")));
        dollars(spent).ifPresent(parts::add);
        if (agent.shells().jobs().running().size() > 0) {
            parts.add(Text.count(agent.shells().jobs().running().size(), "job"));
        }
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
        return activityRows()
                + rows.stream().map(row -> screen.paint(Style.DIM, row) + "\n").collect(joining()) + "> ";
    }

    private synchronized String activityRows() {
        return running()
                .filter(unused -> activity.equals(BUSY))
                .map(command -> command.latestLines().stream()
                                .map(line -> screen.paint(Style.DIM, fit("    " + line)) + "\n")
                                .collect(joining())
                        + screen.paint(Style.YELLOW, "Running for " + time(command.elapsed()) + ". Esc stops it.")
                        + "\n")
                .orElse(activity.isEmpty() ? "" : screen.paint(Style.YELLOW, activity) + "\n");
    }

    private Optional<String> dollars(Usage spent) {
        return price.map(known -> "$" + known.of(spent).setScale(4, RoundingMode.UP));
    }

    synchronized String cost() {
        Usage spent = agent == null ? Usage.NONE : agent.turns().usage();
        return String.format(
                Locale.ROOT,
                "%,d tokens in (%,d cached), %,d out%s. %s",
                spent.input(),
                spent.cached(),
                spent.output(),
                spent.estimated() ? ", estimated" : "",
                dollars(spent).map(sum -> "That is " + sum + ".").orElse("Set AGENT_PRICE to see what that costs."));
    }
}
