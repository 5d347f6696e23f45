package tenday.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The agent's memory: a list of messages, whose every change is told to a listener. */
public final class Conversation {
    private final List<Message> messages = new ArrayList<>();
    private final Listener listener;
    private final UnaryOperator<Message> filter;

    private Conversation(Listener listener, UnaryOperator<Message> filter) {
        this.listener = listener;
        this.filter = filter;
    }

    public static Conversation start(String systemPrompt, String task, Listener listener) {
        return start(systemPrompt, task, listener, UnaryOperator.identity());
    }

    /** Each message passes the filter as it joins, and so before it is sent, saved or shown. */
    public static Conversation start(
            String systemPrompt, String task, Listener listener, UnaryOperator<Message> filter) {
        Conversation conversation = new Conversation(listener, filter);
        conversation.add(new Message.SystemPrompt(systemPrompt));
        conversation.add(new Message.User(task));
        return conversation;
    }

    /** Goes on from these messages, which must pair each call with its result. */
    public static Conversation resume(List<Message> messages, Listener listener) {
        return resume(messages, listener, UnaryOperator.identity());
    }

    public static Conversation resume(List<Message> messages, Listener listener, UnaryOperator<Message> filter) {
        Conversation conversation = new Conversation(listener, filter);
        conversation.replace(messages.stream().map(filter).toList());
        return conversation;
    }

    /** The message as it would be once added. */
    public Message filtered(Message message) {
        return filter.apply(message);
    }

    public void add(Message message) {
        Message added = filtered(message);
        messages.add(added);
        listener.on(new Event.Added(added));
    }

    /** The new messages must still pair each call with its result. */
    public void replace(List<Message> replacement) {
        List<Message> copy = List.copyOf(replacement);
        messages.clear();
        messages.addAll(copy);
        listener.on(new Event.Rewritten(copy));
    }

    /** The user's message, if nothing but notes has come after it. */
    public Optional<Message.User> newTask() {
        for (int i = messages.size() - 1; i >= 0; i--) {
            if (!(messages.get(i) instanceof Message.Note)) {
                return messages.get(i) instanceof Message.User task ? Optional.of(task) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Where the messages begin that the model has not seen: just after its last reply. */
    public static int firstUnseen(List<Message> messages) {
        int first = messages.size();
        while (first > 0 && !(messages.get(first - 1) instanceof Message.Assistant)) {
            first--;
        }
        return first;
    }

    /** The messages as they are now. Later changes do not show in this list. */
    public List<Message> messages() {
        return List.copyOf(messages);
    }
}
