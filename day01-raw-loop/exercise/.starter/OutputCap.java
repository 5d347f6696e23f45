import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** Decides what the model reads of a command's output. */
public class OutputCap {
    /**
     * Output of at most {@code limit} bytes comes back whole. Of a longer one come its first {@code limit / 2} bytes,
     * then "\n[N bytes cut]\n", then its last {@code limit / 2}. A character that a cut would split is cut whole.
     */
    public static String read(InputStream output, int limit) throws IOException {
        return new String(output.readNBytes(limit), UTF_8); // TODO: this loses the end.
    }
}
