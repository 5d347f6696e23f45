package tenday.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tenday.text.Utf8;

/** Reads a file line by line in bounded memory: of a very long line, only the start is kept. */
public final class Lines implements Closeable {
    private final InputStream in;
    private final int maxBytes;
    private final byte[] buffer = new byte[16 * 1024];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int position;
    private int filled;
    private long number;
    private boolean cut;

    public Lines(Path file, int maxBytes) throws IOException {
        this(Files.newInputStream(file), maxBytes);
    }

    public Lines(InputStream in, int maxBytes) {
        this.in = in;
        this.maxBytes = maxBytes;
    }

    /** Moves to the next line, if there is one. */
    public boolean next() throws IOException, InterruptedException {
        line.reset();
        cut = false;
        if (!fill()) {
            return false;
        }
        number++;
        boolean ended = false;
        while (!ended && fill()) {
            int start = position;
            while (position < filled && buffer[position] != '\n') {
                position++;
            }
            int kept = Math.min(position - start, maxBytes - line.size());
            line.write(buffer, start, kept);
            cut |= kept < position - start;
            ended = position++ < filled;
        }
        return true;
    }

    private boolean fill() throws IOException, InterruptedException {
        if (position >= filled) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            position = 0;
            filled = in.read(buffer);
        }
        return filled > 0;
    }

    public long number() {
        return number;
    }

    /** The line without its ending or a byte order mark. Bytes that are not UTF-8 become U+FFFD. */
    public String text() {
        String text = line.toString(UTF_8);
        return text.substring(
                number == 1 && text.startsWith("\uFEFF") ? 1 : 0, text.length() - (text.endsWith("\r") ? 1 : 0));
    }

    /** A line that was cut may end in half a character, so it is not judged. */
    public boolean isUtf8() {
        return cut || Utf8.isValid(line.toByteArray());
    }

    public int byteCount() {
        return line.size();
    }

    public boolean isCut() {
        return cut;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
