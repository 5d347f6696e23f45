package tenday.setup;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A private temporary folder that is deleted, with all that is in it, on closing. */
public record ScratchFolder(Path path) implements AutoCloseable {
    public static ScratchFolder create() throws IOException {
        return new ScratchFolder(Files.createTempDirectory("tenday-").toRealPath());
    }

    @Override
    public void close() {
        delete(path);
    }

    private static void delete(Path file) {
        try {
            if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                file.toFile().setWritable(true); // Some tools leave read-only folders behind.
                try (Stream<Path> children = Files.list(file)) {
                    children.forEach(ScratchFolder::delete);
                }
            }
            Files.deleteIfExists(file);
        } catch (IOException | UncheckedIOException e) {
            // Litter in the system's temporary folder is no reason to fail a finished run.
        }
    }
}
