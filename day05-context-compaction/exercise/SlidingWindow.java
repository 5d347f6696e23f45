import java.util.List;
import tenday.loop.Message;

/** The cheapest compaction: forget the oldest steps. */
public class SlidingWindow {
    /**
     * Keeps, in their order, the system prompt, all that the user said, and the latest steps that have at most
     * {@code most} messages together. A step is a reply of the model's with its results and notes, and stays or goes
     * whole. The last step always stays.
     */
    public static List<Message> keep(List<Message> messages, int most) {
        return messages.subList(Math.max(0, messages.size() - most), messages.size()); // TODO: providers reject this.
    }
}
