package tenday.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tenday.process.FileNames;

/** Replaces a file in one move, so that a crash leaves the old content or the new, never half of it. */
public final class AtomicFile {
    private AtomicFile() {}

    /** The path must be a real one: a link would itself be replaced. */
    public static void write(Path file, byte[] content) throws IOException {
        Path draft = draftIn(Files.createDirectories(requireNonNull(file.getParent())));
        if (Files.exists(file) && !Files.isWritable(file)) { // A move would get round the file's own protection.
            throw new AccessDeniedException(FileNames.spell(file));
        }
        try {
            writeDraft(draft, Files.exists(file) ? file : null, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    public static Path draftIn(Path folder) {
        return folder.resolve(".tenday-" + UUID.randomUUID() + ".tmp");
    }

    /** It takes the mode and the owner of the file that it will replace. */
    public static void writeDraft(Path draft, @Nullable Path replaced, byte[] content) throws IOException {
        if (replaced != null) {
            Files.copy(replaced, draft, StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.write(
                draft,
                content,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.SYNC);
    }
}
