package tenday.undo;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;

/** Holds the contents of many files in one. Only its owner can read it, and it goes with the process, even after kill -9. */
final class Copies implements AutoCloseable {
    private static final long MAX_BYTES = 512L * 1024 * 1024;

    record Copy(long offset, int length) {}

    private final FileChannel file;
    private final long room;
    private final AtomicLong end = new AtomicLong();

    Copies() throws IOException {
        Path path = Files.createTempFile("tenday-", ".copies");
        room = Math.min(MAX_BYTES, path.toFile().getUsableSpace() / 4);
        file = FileChannel.open(
                path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
    }

    boolean hasRoomFor(long bytes) {
        return file.isOpen() && end.get() + bytes <= room;
    }

    Copy add(byte[] content) throws IOException {
        long offset = end.getAndAdd(content.length);
        for (ByteBuffer rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
            file.write(rest, offset + rest.position());
        }
        return new Copy(offset, content.length);
    }

    byte[] get(Copy copy) throws IOException {
        ByteBuffer content = ByteBuffer.allocate(copy.length());
        while (content.hasRemaining()) {
            if (file.read(content, copy.offset() + content.position()) < 0) {
                throw new IOException("its copy is gone");
            }
        }
        return content.array();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
