package tenday.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import tenday.process.FileNames;

/** Replaces a file in one move, so that a crash leaves the old content or the new, never half of it. */
public final class AtomicFile {
    private AtomicFile() {}

    /** The path must be a real one: a link would itself be replaced. */
    public static void write(Path file, byte[] content) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        Path draft = file.resolveSibling(".tenday-" + UUID.randomUUID() + ".tmp");
        try {
            if (Files.exists(file)) {
                if (!Files.isWritable(file)) { // A move would get round the file's own protection.
                    throw new AccessDeniedException(FileNames.spell(file));
                }
                Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES); // Brings the mode and the owner along.
            }
            Files.write(
                    draft,
                    content,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
