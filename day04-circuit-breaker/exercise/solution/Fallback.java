import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import tenday.loop.Conversation;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.run.Ending;
import tenday.run.Stop;

/**
 * Turns to a spare model when the provider of the first is in trouble, and stays there for a minute. Trouble is an
 * ending named circuit_open, or one whose error kind is server, network, rate_limit or quota.
 */
public class Fallback implements Model {
    private final Model first;
    private final Model spare;
    private final InstantSource clock;

    private volatile Instant backAt = Instant.MIN;

    public Fallback(Model first, Model spare, InstantSource clock) {
        this.first = first;
        this.spare = spare;
        this.clock = clock;
    }

    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        if (!clock.instant().isBefore(backAt)) {
            try {
                return first.reply(conversation, tools);
            } catch (Stop stop) {
                if (!isTrouble(stop.ending())) {
                    throw stop;
                }
                backAt = clock.instant().plusSeconds(60);
            }
        }
        return spare.reply(conversation, tools);
    }

    private static boolean isTrouble(Ending ending) {
        return ending.name().equals("circuit_open")
                || String.valueOf(ending.errorKind()).matches("server|network|rate_limit|quota");
    }
}
