package tenday.saved;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A file that one agent at a time can hold, until it lets go or dies. Closing any handle on it would release it. */
final class LockFile implements AutoCloseable {
    // The system's lock belongs to the whole process, so agents within one must not even open each other's.
    private static final Map<Path, LockFile> HELD = new HashMap<>();

    private final RandomAccessFile file;

    private LockFile(RandomAccessFile file) {
        this.file = file;
    }

    /** Empty if another agent holds it. */
    static Optional<LockFile> take(Path path) throws IOException {
        synchronized (HELD) {
            Path real = path.toRealPath();
            if (HELD.containsKey(real)) {
                return Optional.empty();
            }
            LockFile lock = new LockFile(new RandomAccessFile(real.toFile(), "rw"));
            if (lock.file.getChannel().tryLock() == null) {
                lock.close();
                return Optional.empty();
            }
            HELD.put(real, lock);
            return Optional.of(lock);
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD) {
            HELD.values().remove(this);
            file.close();
        }
    }
}
