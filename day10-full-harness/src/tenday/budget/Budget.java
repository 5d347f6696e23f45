package tenday.budget;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.Usage;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Price;
import tenday.settings.Settings;
import tenday.text.Text;

/** The tokens and money that a run may spend. Every model that it is put around draws on the same sum. */
public final class Budget implements Hook {
    private final long maxTokens;
    private final @Nullable BigDecimal maxCost;
    private final Price price;
    private final Listener listener;
    private Usage spent = Usage.NONE;
    private long lastInput;

    Budget(long maxTokens, @Nullable BigDecimal maxCost, Price price, Listener listener) {
        this.maxTokens = maxTokens;
        this.maxCost = maxCost;
        this.price = price;
        this.listener = listener;
    }

    /** A limit on the cost, in dollars, needs a price in the settings. */
    public static Budget of(long maxTokens, @Nullable BigDecimal maxCost, Settings settings, Listener listener)
            throws Stop {
        Optional<Price> price = Price.from(settings);
        if (maxCost != null && price.isEmpty()) {
            throw Stop.usage("--max-cost needs a price. " + Price.HOW);
        }

        return new Budget(maxTokens, maxCost, price.orElse(Price.FREE), listener);
    }

    public Model around(Model model) {
        return (conversation, tools) -> {
            check();
            Reply reply = model.reply(conversation, tools);
            Usage usage = reply.usage();
            if (usage.input() <= 0) { // Counting silence as zero would switch the fuse off.
                usage = new Usage(
                        Tokens.in(conversation.messages()) + Tokens.inTools(tools),
                        Tokens.in(reply.message()),
                        0,
                        true);
            }
            spend(usage);
            return new Reply(reply.message(), reply.finish(), usage);
        };
    }

    @Override
    public void beforeStep(int step, Conversation conversation) throws Stop {
        check();
    }

    private synchronized void check() throws Stop {
        long tokens = spent.input() + spent.output();
        String about = spent.estimated() ? "an estimated " : "";
        if (tokens >= maxTokens) {
            throw new Stop(Ending.limit(
                    "max_tokens", "Spent " + about + Text.count(tokens, "token") + ". Allow more with --max-tokens."));
        }
        if (maxCost != null && price.of(spent).compareTo(maxCost) >= 0) {
            String cost = price.of(spent).setScale(4, RoundingMode.UP).toPlainString();
            throw new Stop(Ending.limit("max_cost", "Spent " + about + "$" + cost + ". Allow more with --max-cost."));
        }
    }

    private synchronized void spend(Usage usage) {
        if (usage.estimated() && !spent.estimated()) {
            listener.on(new Event.Notice("usage", "The server reports no token counts, so they are estimated."));
        }
        spent = spent.plus(usage);
        lastInput = usage.input();
    }

    /** What stopping now saves, if every further request had been as large as the last. */
    public synchronized String saving(int stepsLeft) {
        long tokens = Math.min(stepsLeft * lastInput, Math.max(0, maxTokens - spent.input() - spent.output()));
        return "Stopping " + Text.count(stepsLeft, "step") + " before the limit saves at least "
                + Text.count(tokens, "token") + ".";
    }
}
