package tenday.openai;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tenday.loop.Message;
import tenday.loop.ToolSpec;
import tenday.settings.Target;

/** Writes one conversation's requests. Each usually extends the last, so only its new messages are turned into JSON. */
public final class WrittenHistory {
    private List<Message> written = List.of();
    private final StringBuilder json = new StringBuilder();
    private @Nullable StrictHistory strict;

    /** Sends as {@link RequestWriter#write} of {@link StrictHistory#of} would, but its messages are text, not a tree. */
    public synchronized ObjectNode request(List<Message> messages, List<ToolSpec> tools, Target target) {
        boolean extended = messages.size() >= written.size()
                && messages.subList(0, written.size()).equals(written);
        if (strict == null || !strict.isFor(target) || !extended) {
            strict = new StrictHistory(target);
            written = List.of();
            json.setLength(0);
        }
        for (Message message : strict.extend(messages.subList(written.size(), messages.size()))) {
            json.append(json.isEmpty() ? "" : ",").append(RequestWriter.write(message));
        }
        written = List.copyOf(messages);
        return RequestWriter.write(List.of(), tools).putRawValue("messages", new RawValue("[" + json + "]"));
    }
}
