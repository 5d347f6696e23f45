package tenday.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import tenday.http.Endpoint;

/** A stream may be long, since each chunk repeats its envelope. What it adds up to has a plain reply's limit. */
final class ReplySize {
    private ReplySize() {}

    static void require(long bytes) throws IOException {
        if (bytes > Endpoint.MAX_REPLY_BYTES) {
            throw new IOException("the reply is larger than the limit of 8 MB");
        }
    }

    /** Without the id, the model's name and the like, which are at the top of every chunk. */
    static long addedBy(JsonNode chunk) {
        return chunk.valueStream()
                .filter(JsonNode::isContainerNode)
                .mapToLong(ReplySize::textIn)
                .sum();
    }

    private static long textIn(JsonNode json) {
        return json.isTextual()
                ? json.asText().getBytes(UTF_8).length
                : json.valueStream().mapToLong(ReplySize::textIn).sum();
    }
}
