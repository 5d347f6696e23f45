import java.util.List;
import java.util.stream.Stream;
import tenday.loop.Message;

/** The cheapest compaction: forget the oldest steps. */
public class SlidingWindow {
    /**
     * Keeps, in their order, the system prompt, all that the user said, and the latest steps that have at most
     * {@code most} messages together. A step is a reply of the model's with its results and notes, and stays or goes
     * whole. The last step always stays.
     */
    public static List<Message> keep(List<Message> messages, int most) {
        int start = messages.size();
        int counted = 0;
        for (int i = messages.size() - 1; i >= 0; i--) {
            counted += isPinned(messages.get(i)) ? 0 : 1;
            if (messages.get(i) instanceof Message.Assistant && (counted <= most || start == messages.size())) {
                start = i;
            }
        }
        return Stream.concat(
                        messages.subList(0, start).stream().filter(SlidingWindow::isPinned),
                        messages.subList(start, messages.size()).stream())
                .toList();
    }

    private static boolean isPinned(Message message) {
        return message instanceof Message.SystemPrompt || message instanceof Message.User;
    }
}
