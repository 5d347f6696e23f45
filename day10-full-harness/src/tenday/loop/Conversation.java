package tenday.loop;

import java.util.ArrayList;
import java.util.List;

/** The agent's memory: a list of messages, whose every change is told to a listener. */
public final class Conversation {
    private final List<Message> messages = new ArrayList<>();
    private final Listener listener;

    private Conversation(Listener listener) {
        this.listener = listener;
    }

    public static Conversation start(String systemPrompt, String task, Listener listener) {
        Conversation conversation = new Conversation(listener);
        conversation.add(new Message.SystemPrompt(systemPrompt));
        conversation.add(new Message.User(task));
        return conversation;
    }

    /** Goes on from these messages, which must pair each call with its result. */
    public static Conversation resume(List<Message> messages, Listener listener) {
        Conversation conversation = new Conversation(listener);
        conversation.replace(messages);
        return conversation;
    }

    public void add(Message message) {
        messages.add(message);
        listener.on(new Event.Added(message));
    }

    /** The new messages must still pair each call with its result. */
    public void replace(List<Message> replacement) {
        List<Message> copy = List.copyOf(replacement);
        messages.clear();
        messages.addAll(copy);
        listener.on(new Event.Rewritten(copy));
    }

    /** The messages as they are now. Later changes do not show in this list. */
    public List<Message> messages() {
        return List.copyOf(messages);
    }
}
