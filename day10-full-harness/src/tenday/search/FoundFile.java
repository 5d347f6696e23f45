package tenday.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** An ordinary file that a walk came upon. No link lies on its path, and it is opened once for all who look at its start. */
public final class FoundFile {
    private final Path path;
    private final long size;
    private final byte[] start;

    public FoundFile(Path path, long size, int mostBytes) throws IOException {
        this.path = path;
        this.size = size;
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = new byte[(int) Math.min(size, mostBytes)];
            int count = in.readNBytes(bytes, 0, bytes.length);
            start = count == bytes.length ? bytes : Arrays.copyOf(bytes, count);
        }
    }

    public Path path() {
        return path;
    }

    public long size() {
        return size;
    }

    /** At most so many bytes, each as one character. */
    public String start(int bytes) {
        return new String(start, 0, Math.min(bytes, start.length), ISO_8859_1);
    }

    /** Empty unless all of it was read. A size of 0 proves nothing, since the system's own files claim that. */
    public Optional<String> text() {
        return size > 0 && start.length == size ? Optional.of(new String(start, UTF_8)) : Optional.empty();
    }
}
