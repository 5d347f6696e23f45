package other;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Collects both ends of a command's output, so that an endless one cannot fill the memory. */
final class Capture {
    // Far more than any clip shows, so the seam between the ends is never seen.
    private static final int END_BYTES = 200_000;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private long total;

    void drain(InputStream output) {
        byte[] buffer = new byte[8192];
        try (output) {
            for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                keep(buffer, count);
            }
        } catch (IOException ignored) {
            // Ending a command closes its pipe. What came before is all there is.
        }
    }

    private synchronized void keep(byte[] buffer, int count) {
        total += count;
        kept.write(buffer, 0, count);
        if (kept.size() > 4 * END_BYTES) {
            byte[] all = kept.toByteArray();
            kept.reset();
            kept.write(all, 0, END_BYTES);
            kept.write(all, all.length - END_BYTES, END_BYTES);
        }
    }

    synchronized String clipped() {
        return Shortened.of(kept.toString(UTF_8), total);
    }
}
