package tenday.days;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Lets one JBang build run at a time, among all of this user's threads, processes and clones. Two builds of one script
 * share a folder in JBang's cache, and can leave a broken jar there that every later run uses.
 */
public final class JBangLock {
    /** Runs {@code jbang build}. */
    public interface Build<T, E extends Exception> {
        T run() throws E, IOException, InterruptedException;
    }

    private JBangLock() {}

    /** Synchronized, because a file lock keeps out only other processes. */
    public static synchronized <T, E extends Exception> T during(Build<T, E> build)
            throws E, IOException, InterruptedException {
        Path folder = Path.of(System.getenv().getOrDefault("JBANG_DIR", System.getProperty("user.home") + "/.jbang"));
        Path lock = Files.createDirectories(folder).resolve("tenday.lock");
        try (FileChannel file = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock ignored = file.lock()) {
            return build.run();
        } catch (FileLockInterruptionException e) {
            Thread.interrupted();
            throw new InterruptedException();
        }
    }
}
