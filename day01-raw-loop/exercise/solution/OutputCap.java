import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decides what the model reads of a command's output. */
public class OutputCap {
    /**
     * Output of at most {@code limit} bytes comes back whole. Of a longer one come its first {@code limit / 2} bytes,
     * then "\n[N bytes cut]\n", then its last {@code limit / 2}. A character that a cut would split is cut whole.
     */
    public static String read(InputStream output, int limit) throws IOException {
        byte[] start = output.readNBytes(limit + 1);
        if (start.length <= limit) {
            return new String(start, UTF_8);
        }
        int half = limit / 2;
        byte[] tail = last(start, half);
        long total = start.length;
        for (byte[] piece = output.readNBytes(8192); piece.length > 0; piece = output.readNBytes(8192)) {
            total += piece.length;
            tail = last(
                    ByteBuffer.allocate(half + piece.length)
                            .put(tail)
                            .put(piece)
                            .array(),
                    half);
        }
        int headEnd = half;
        while (headEnd > 0 && continuesACharacter(start[headEnd])) {
            headEnd--;
        }
        int tailStart = 0;
        while (tailStart < half && continuesACharacter(tail[tailStart])) {
            tailStart++;
        }
        long cut = total - headEnd - (half - tailStart);
        return new String(start, 0, headEnd, UTF_8) + "\n[" + cut + " bytes cut]\n"
                + new String(tail, tailStart, half - tailStart, UTF_8);
    }

    private static byte[] last(byte[] bytes, int count) {
        return Arrays.copyOfRange(bytes, bytes.length - count, bytes.length);
    }

    private static boolean continuesACharacter(byte b) {
        return (b & 0xC0) == 0x80;
    }
}
