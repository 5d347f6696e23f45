package tenday.models;

import java.util.function.Consumer;
import tenday.openai.Thinking;

/** Passes on the pieces of one streamed reply, but for the thinking at its start. */
final class AnswerOnly implements Consumer<String> {
    private final Consumer<String> watcher;
    private String held = "";
    private boolean thinking;
    private boolean answering;

    AnswerOnly(Consumer<String> watcher) {
        this.watcher = watcher;
    }

    @Override
    public void accept(String piece) {
        held += piece;
        while (!answering) {
            if (thinking) {
                int close = held.indexOf(Thinking.CLOSE);
                if (close < 0) { // The end may be the first half of the tag.
                    held = held.substring(Math.max(0, held.length() - Thinking.CLOSE.length()));
                    return;
                }
                held = held.substring(close + Thinking.CLOSE.length());
            }
            held = held.stripLeading();
            thinking = held.startsWith(Thinking.OPEN);
            if (!thinking && Thinking.OPEN.startsWith(held)) {
                return;
            }
            answering = !thinking;
        }
        watcher.accept(held);
        held = "";
    }
}
