package tenday.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;

/** A stream may be long, since each chunk repeats its envelope. What it adds up to has a plain reply's limit. */
public final class ReplySize {
    private static final int MAX_BYTES = 8 * 1024 * 1024;

    private ReplySize() {}

    public static void require(long bytes) throws IOException {
        if (bytes > MAX_BYTES) {
            throw new IOException("the reply is larger than the limit of 8 MB");
        }
    }

    /** Without the id, the model's name and the like, which are at the top of every chunk. */
    public static long addedBy(JsonNode chunk) {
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

    public static String readWhole(BufferedReader text) throws IOException {
        StringBuilder whole = new StringBuilder();
        char[] piece = new char[8192];
        for (int count = text.read(piece); count >= 0; count = text.read(piece)) {
            require(whole.append(piece, 0, count).length());
        }
        return whole.toString();
    }
}
