package tenday.context;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tenday.budget.Tokens;
import tenday.loop.Conversation;
import tenday.loop.Message;

/**
 * A conversation in two parts: the old, which may shrink, and the recent, which stays whole. The split is always
 * just before a reply of the model's, so it never parts a call from its result.
 *
 * @param pinned those of the old messages that no summary replaces
 */
record History(List<Message> old, List<Message> pinned, List<Message> recent) {
    static final String CLEARED = "[old output cleared to save room]";

    /** The recent part is the last step if that fits in {@code most} tokens, with as many more as fit in {@code usual}. */
    static History split(List<Message> messages, Window window, long usual, long most) {
        int start = messages.size();
        long tokens = 0;
        for (int i = messages.size() - 1; i >= 0; i--) {
            tokens += Tokens.in(messages.get(i));
            if (tokens > (start == messages.size() ? most : usual)) {
                break;
            }
            start = messages.get(i) instanceof Message.Assistant ? i : start;
        }
        List<Message> old = messages.subList(0, start);
        return new History(old, pinned(old, window.firstPinned(messages)), messages.subList(start, messages.size()));
    }

    /** The system prompt, and what the user said from that index on. No summary is trusted with these. */
    static List<Message> pinned(List<Message> messages, int from) {
        return IntStream.range(0, messages.size())
                .filter(i -> messages.get(i) instanceof Message.SystemPrompt
                        || (i >= from && messages.get(i) instanceof Message.User))
                .mapToObj(messages::get)
                .toList();
    }

    boolean canShrink() {
        return pinned.size() < old.size();
    }

    /** The calls stay, so the model still knows what it did and can look again. */
    List<Message> withOldOutputCleared() {
        Stream<Message> cleared = old.stream()
                .map(message -> message instanceof Message.Result result
                                && result.text().length() > 200
                        ? result.withText(CLEARED)
                        : message);
        return Stream.concat(cleared, recent.stream()).toList();
    }

    List<Message> withOldReplacedBy(String summary) {
        return Stream.of(pinned, List.<Message>of(new Message.Note(summary)), recent)
                .flatMap(List::stream)
                .toList();
    }

    /** Cuts the results that the model has not seen yet, so that together they fit in this many tokens. */
    static List<Message> withNewResultsCut(List<Message> messages, long tokens) {
        int first = Conversation.firstUnseen(messages);
        List<Message> cut = new ArrayList<>(messages);
        long share = TokenCut.share(
                messages.subList(first, messages.size()).stream()
                        .filter(Message.Result.class::isInstance)
                        .map(Message::text)
                        .toList(),
                tokens);
        for (int i = first; i < cut.size(); i++) {
            if (cut.get(i) instanceof Message.Result result) {
                cut.set(i, result.withText(TokenCut.text(result.text(), share)));
            }
        }
        return cut;
    }
}
