import java.time.InstantSource;
import java.util.List;
import tenday.loop.Conversation;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.run.Stop;

/**
 * Turns to a spare model when the provider of the first is in trouble, and stays there for a minute. Trouble is an
 * ending named circuit_open, or one whose error kind is server, network, rate_limit or quota.
 */
public class Fallback implements Model {
    private final Model first;
    private final Model spare;
    private final InstantSource clock;

    public Fallback(Model first, Model spare, InstantSource clock) {
        this.first = first;
        this.spare = spare;
        this.clock = clock;
    }

    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        return first.reply(conversation, tools); // TODO
    }
}
