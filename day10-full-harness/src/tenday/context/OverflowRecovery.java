package tenday.context;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import tenday.http.ErrorKind;
import tenday.http.ProviderException;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.loop.Usage;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Text;

/** The loop's model. It reads the server's counts, and has the conversation compacted when the window is smaller than we thought. */
public final class OverflowRecovery implements Model {
    private static final int MAX_OVERFLOWS = 4;

    private final Compaction compaction;
    private final Window window;

    public OverflowRecovery(Compaction compaction) {
        this.compaction = compaction;
        window = compaction.window;
    }

    /** If a refusal only looked like an overflow, and sending less did not cure it, nothing is lost by having tried. */
    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        List<Message> before = conversation.messages();
        long size = window.size();
        try {
            return askTwiceIfUnsure(conversation, tools);
        } catch (ProviderException refusal) {
            try {
                return askWithLess(conversation, tools, refusal);
            } catch (Stop stop) {
                if (refusal.kind() == ErrorKind.CONTEXT_OVERFLOW || window.size() == size) {
                    throw stop;
                }
                compaction.notice("Sending less did not help, so the conversation is as it was.");
                compaction.restore(conversation, before, size);
                throw refusal;
            }
        }
    }

    /** A reply to a part of the conversation is thrown away. The server has shown its real window, so we fit into that. */
    private Reply ask(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        while (true) {
            List<Message> messages = conversation.messages();
            Reply reply = compaction.model.reply(conversation, tools);
            compaction.overflows.accepted(messages);
            if (window.record(messages, reply.usage().input()) || reply.usage().input() < Window.SMALLEST) {
                report(reply.usage());
                return reply;
            }
            compaction.listener.on(new Event.Spent(reply.usage()));
            String loss = "The server drops what does not fit in about " + Text.count(window.largestCount(), "token")
                    + ", as Ollama does. Enlarge its window, or give the real size with --context-window.";
            if (window.largestCount() >= window.size()) {
                throw new Stop(Ending.limit("input_dropped", loss));
            }
            compaction.listener.on(new Event.Notice("warning", loss));
            window.resize(window.largestCount());
            compaction.makeRoom(conversation);
        }
    }

    /** A refusal in words that we do not know may be a passing one. Only if it comes twice do we suspect the size. */
    private Reply askTwiceIfUnsure(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        try {
            return ask(conversation, tools);
        } catch (ProviderException refusal) {
            if (refusal.kind() == ErrorKind.CONTEXT_OVERFLOW
                    || !compaction.overflows.mayBe(refusal, conversation.messages())) {
                throw refusal;
            }
            return ask(conversation, tools);
        }
    }

    private Reply askWithLess(Conversation conversation, List<ToolSpec> tools, ProviderException first)
            throws Stop, InterruptedException {
        ProviderException failure = first;
        for (int tries = 0; tries < MAX_OVERFLOWS; tries++) {
            List<Message> messages = conversation.messages();
            if (!compaction.overflows.mayBe(failure, messages)
                    || History.pinned(messages, 0).equals(messages)) {
                break;
            }
            do { // Sending the same request again would be no use.
                window.shrink(window.filledBy(messages), failure.detail());
            } while (!compaction.isNearlyFull(messages));
            compaction.notice((failure.kind() == ErrorKind.CONTEXT_OVERFLOW
                            ? "The server's window is too small for that."
                            : "The server refused its largest request so far, perhaps for its size.")
                    + " Assuming " + Text.count(window.size(), "token") + " from now on.");
            compaction.makeRoom(conversation);
            try {
                return ask(conversation, tools);
            } catch (ProviderException again) {
                failure = again;
            }
        }
        throw failure;
    }

    private void report(Usage usage) {
        String about = usage.estimated() ? "about " : "";
        compaction.listener.on(Event.Notice.detail(
                        "context",
                        String.format(
                                Locale.ROOT,
                                "%s%,d of %,d tokens, %,d cached",
                                about,
                                usage.input(),
                                window.size(),
                                usage.cached()))
                .with(Map.of("window", window.size())));
    }
}
