package tenday.classroom.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tenday.chat.ChatRequest;

/** The size of one conversation at each of its frames. A request's own size is known only from its reply. */
final class ContextSizes {
    private final List<ObjectNode> sinceRequest = new ArrayList<>();
    private @Nullable ObjectNode latest;
    private long tokens;
    private boolean estimated;
    private long bytes;
    private long bytesCounted;
    private long counted;

    void mark(ObjectNode frame) {
        latest = frame.put("context", tokens).put("estimated", estimated);
        sinceRequest.add(frame);
    }

    void grow(long added) {
        bytes += added;
    }

    /** The estimate stays for a request that is refused, and so is never counted. */
    void request() {
        sinceRequest.clear();
        estimate();
    }

    private void estimate() {
        tokens = Math.max(0, counted + (bytes - bytesCounted) / ChatRequest.BYTES_PER_TOKEN);
        estimated = true;
    }

    void count(JsonNode usage) {
        if (usage.path("input_tokens").asLong() > 0) {
            counted = usage.path("input_tokens").asLong();
            bytesCounted = bytes;
            tokens = counted;
            estimated = usage.path("estimated").asBoolean();
            sinceRequest.forEach(frame -> frame.put("context", tokens).put("estimated", estimated));
        }
    }

    /** The agent's own figures, so that the chart says what its notice says. */
    void compacted(long before, long after) {
        if (latest != null) {
            latest.put("context", before).put("estimated", true);
        }
        tokens = after;
        estimated = true;
    }

    void rewritten(long newBytes, boolean hasFigures) {
        if (!hasFigures && latest != null && bytes > newBytes) { // The peak was never sent, so no reply has counted it.
            estimate();
            latest.put("context", tokens).put("estimated", true);
        }
        bytes = newBytes;
        if (!hasFigures) {
            estimate();
        }
    }
}
