package tenday.context;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tenday.http.ProviderException;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Text;

/**
 * Shrinks the conversation before it outgrows the window. Each loop needs its own.
 */
public final class Compaction implements Hook {
    private static final int MAX_FAILED_SUMMARIES = 3;

    final Model model;
    final Window window;
    private final List<ToolSpec> specs;
    private final ChangedFiles changed;
    final Listener listener;
    final Overflows overflows = new Overflows();
    private int failedSummaries;

    /** What cannot be compacted, such as this turn's task, leaves no room. */
    public static final class WindowFull extends Stop {
        private WindowFull(long size) {
            super(Ending.limit(
                    "context_full",
                    "The prompt, the tools and the task leave too little of a window of " + Text.count(size, "token")
                            + ". Shorten the task, or use a larger --context-window."));
        }
    }

    public Compaction(Model model, int windowSize, List<ToolSpec> tools, ChangedFiles changed, Listener listener) {
        this.model = model;
        this.window = new Window(windowSize, tools);
        this.specs = tools;
        this.changed = changed;
        this.listener = listener;
    }

    @Override
    public void beforeStep(int step, Conversation conversation) throws Stop, InterruptedException {
        makeRoom(conversation);
    }

    void makeRoom(Conversation conversation) throws Stop, InterruptedException {
        // After a failed summary we go on as long as the conversation still fits.
        while (isNearlyFull(conversation.messages())
                && !compact(conversation)
                && window.filledBy(conversation.messages()) > window.size()) {
            notice("Trying again, since the conversation no longer fits.");
        }
        if (window.filledBy(conversation.messages()) > window.size()) {
            throw new WindowFull(window.size());
        }
    }

    /** The last quarter is kept free for the reply. */
    boolean isNearlyFull(List<Message> messages) {
        return window.filledBy(messages) > window.size() - Math.max(0, window.room(messages)) / 4;
    }

    /** Tries the cheapest way first. Returns false, with the conversation as it was, if a summary failed. */
    private boolean compact(Conversation conversation) throws Stop, InterruptedException {
        long room = window.room(conversation.messages());
        long share = window.unscaled(room);
        List<Message> messages = History.withNewResultsCut(conversation.messages(), share * 2 / 5);
        History history = History.split(messages, window, share / 4, share / 2);
        if (room <= 0 || !history.canShrink() || !isNearlyFull(messages)) {
            return replace(conversation, messages, "Cut an oversized result");
        }
        List<Message> cleared = history.withOldOutputCleared();
        if (window.filledBy(cleared) <= window.size() - room / 2) {
            return replace(conversation, cleared, "Cleared old tool output");
        }
        return replaceWithSummary(conversation, history, share, "");
    }

    /** Summarises all but the last step, however much room is left, as the user wishes. Returns whether it did. */
    public boolean compactNow(Conversation conversation, String wishes) throws Stop, InterruptedException {
        List<Message> before = conversation.messages();
        long share = window.unscaled(window.room(before));
        History history = History.split(before, window, 0, share / 2);
        return share > 0 && history.canShrink() && replaceWithSummary(conversation, history, share, wishes);
    }

    public ChangedFiles changedFiles() {
        return changed;
    }

    /** Adds what these messages and any commands have changed to the list of changed files. */
    public void lookForChanges(List<Message> messages) {
        changed.update(messages, specs);
    }

    /** A long list of changed files is in a temporary file. If that is gone, this writes another and names it. */
    public void renewLongList(Conversation conversation) {
        long tokens = window.unscaled(window.room(conversation.messages())) / 10;
        if (tokens > 0 && !changed.fits(tokens)) {
            conversation.add(new Message.Note(changed.describe(tokens).strip()));
        }
    }

    private boolean replaceWithSummary(Conversation conversation, History history, long share, String wishes)
            throws Stop, InterruptedException {
        Optional<String> summary = summarise(history.old(), share / 8, wishes);
        if (summary.isEmpty()) {
            return false;
        }
        lookForChanges(conversation.messages());
        String note = "Summary of your work so far:\n" + summary.get() + changed.describe(share / 10);
        return replace(conversation, history.withOldReplacedBy(note), "Summarised the old steps");
    }

    private boolean replace(Conversation conversation, List<Message> smaller, String how) {
        if (!smaller.equals(conversation.messages())) {
            long before = window.filledBy(conversation.messages());
            long after = window.filledBy(smaller);
            String text = String.format(Locale.ROOT, "%s: about %,d tokens down to %,d.", how, before, after);
            listener.on(Event.Notice.info("compact", text).with(Map.of("before", before, "after", after)));
            LostPages.markUnseen(changed.workspace(), specs, conversation.messages(), smaller);
            conversation.replace(smaller);
        }
        return true;
    }

    private Optional<String> summarise(List<Message> old, long tokens, String wishes)
            throws Stop, InterruptedException {
        Conversation request = Summary.request(old, window.unscaled(window.size()) * 3 / 4, tokens, wishes);
        String why = "it was empty or incomplete";
        try {
            Reply reply = model.reply(request, List.of());
            listener.on(new Event.Spent(reply.usage()));
            if (Summary.isUsable(reply)) {
                failedSummaries = 0;
                return Optional.of(TokenCut.text(reply.message().text().strip(), tokens));
            }
        } catch (ProviderException failure) {
            why = Text.shorten(failure.detail(), 200);
            if (overflows.mayBe(failure, request.messages())) {
                window.shrink(window.estimate(request.messages()), failure.detail());
            }
        }
        if (++failedSummaries >= MAX_FAILED_SUMMARIES) {
            throw new Stop(Ending.limit(
                    "compaction_failed",
                    "No usable summary in " + failedSummaries + " tries (" + why
                            + "). Split the task, or try another model."));
        }
        notice("The summary failed, so nothing was removed: " + why);
        return Optional.empty();
    }

    /** Goes back to this conversation and this size. */
    void restore(Conversation conversation, List<Message> before, long size) {
        window.resize(size);
        failedSummaries = 0;
        conversation.replace(before);
    }

    void notice(String text) {
        listener.on(Event.Notice.info("compact", text));
    }
}
