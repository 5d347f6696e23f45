package other;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import other.Conversation.Entry;

/** Makes one conversation fit a window. */
final class Compactor {
    private static final int LONG_RESULT = 200;

    private final Conversation conversation;
    private final int toolTokens;
    private final int window;

    Compactor(Conversation conversation, ArrayNode tools, int window) {
        this.conversation = conversation;
        this.toolTokens = Json.tokens(tools);
        this.window = window - window / 10;
    }

    void fit(Provider provider) throws Overflow {
        List<Entry> all = conversation.entries();
        if (size(all) <= Variant.pick(window / 2, window)) {
            return;
        }
        if (size(List.of(all.get(conversation.taskIndex()))) > window) {
            throw Stop.limit("The task by itself bursts a window of " + window + " tokens.");
        }
        int latest = latestStep(all);
        if (Variant.stretch() && clearingIsEnough(all, latest)) {
            return;
        }
        summariseBefore(all, firstKept(all, latest), provider);
        shortenResults();
    }

    private int size(List<Entry> entries) {
        return Json.tokens(conversation.toJson(entries)) + toolTokens;
    }

    private int latestStep(List<Entry> all) {
        int index = all.size() - 1;
        while (index > conversation.taskIndex() && !Json.hasRole(all.get(index).message, "assistant")) {
            index--;
        }
        return index;
    }

    private int firstKept(List<Entry> all, int latest) {
        if (Variant.most()) {
            for (int index = conversation.taskIndex() + 1; index < latest; index++) {
                boolean startsStep = Json.hasRole(all.get(index).message, "assistant");
                if (startsStep && size(all.subList(index, all.size())) < window * 2 / 5) {
                    return index;
                }
            }
        }
        return latest;
    }

    private boolean clearingIsEnough(List<Entry> all, int latest) {
        List<Entry> cleared = new ArrayList<>(all);
        for (int index = 0; index < latest; index++) {
            if (isLongResult(all.get(index))) {
                var stub = all.get(index).message.deepCopy().put("content", "(stale; fetch it anew)");
                cleared.set(index, new Entry(stub));
            }
        }
        if (size(cleared) > window / 2) {
            return false;
        }
        conversation.replace(cleared);
        return true;
    }

    private static boolean isLongResult(Entry entry) {
        return Json.hasRole(entry.message, "tool") && Json.text(entry.message).length() > LONG_RESULT;
    }

    private void summariseBefore(List<Entry> all, int cut, Provider provider) throws Overflow {
        List<Entry> kept = new ArrayList<>();
        List<Entry> dropped = new ArrayList<>();
        int roomForOldTasks = window / 8;
        for (int index = cut - 1; index >= 0; index--) {
            Entry entry = all.get(index);
            if (index == conversation.taskIndex()) {
                kept.add(0, entry);
            } else if (entry.isTask && Json.tokens(entry.message) <= roomForOldTasks) {
                roomForOldTasks -= Json.tokens(entry.message);
                kept.add(0, entry);
            } else {
                dropped.add(0, entry);
            }
        }
        if (dropped.isEmpty()) {
            return;
        }
        String summary = Summariser.summarise(dropped, window, provider);
        kept.add(new Entry(
                Json.message(Variant.pick("user", "assistant"), "Logbook: " + Shortened.to(summary, window))));
        kept.addAll(all.subList(cut, all.size()));
        conversation.replace(kept);
    }

    // The latest step has to stay, so if it is too large by itself, its results must shrink.
    private void shortenResults() {
        while (size(conversation.entries()) > window) {
            Entry longest = conversation.entries().stream()
                    .filter(Compactor::isLongResult)
                    .max(Comparator.comparingInt(
                            entry -> Json.text(entry.message).length()))
                    .orElseThrow(() -> Stop.limit("One step bursts a window of " + window + " tokens."));
            String text = Json.text(longest.message);
            longest.rewrite(Shortened.to(text, text.length() * 3 / 4));
        }
    }
}
