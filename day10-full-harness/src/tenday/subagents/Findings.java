package tenday.subagents;

import java.util.ArrayDeque;
import java.util.Deque;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.text.Text;

/** Keeps the last of a child's work, so that a child that never gets to report has not worked for nothing. */
final class Findings implements Listener {
    private static final int KEPT = 10;
    private static final int MAX_ENTRY = 500;

    private final Deque<String> entries = new ArrayDeque<>();

    @Override
    public void on(Event event) {
        if (event instanceof Event.Calling calling) {
            keep("called: " + calling.call().name() + " " + calling.call().arguments());
        } else if (event instanceof Event.Added added && !added.message().text().isBlank()) {
            if (added.message() instanceof Message.Assistant said) {
                keep("said: " + said.text());
            } else if (added.message() instanceof Message.Result result) {
                keep("got: " + result.text());
            }
        }
    }

    private void keep(String entry) {
        entries.addLast(Text.shorten(entry, MAX_ENTRY));
        if (entries.size() > KEPT) {
            entries.removeFirst();
        }
    }

    @Override
    public String toString() {
        return entries.isEmpty()
                ? "It had done nothing yet."
                : "The last of its work, unchecked:\n" + String.join("\n", entries);
    }
}
