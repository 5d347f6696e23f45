package tenday.undo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.files.AtomicFile;
import tenday.permissions.Diff;
import tenday.process.FileNames;

/**
 * What the file tools did to one file. Contents are held as Latin-1, which keeps every byte; null is no file.
 *
 * @param topFolder the folder that was there before; any below it were made for this file
 * @param obstacle why it cannot be undone, or empty
 */
record Change(Path file, @Nullable String before, @Nullable String after, Path topFolder, String obstacle) {
    static final int MAX_BYTES = 4 * 1024 * 1024;

    static @Nullable String content(Path file) throws IOException {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return null;
        }
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
            throw new IOException("it is not an ordinary file of at most 4 MB");
        }
        return Files.readString(file, ISO_8859_1);
    }

    /** Both changes as one. If someone else wrote in between, going back past that would lose their work. */
    Change then(Change next) {
        String between = Objects.equals(after, next.before)
                ? next.obstacle
                : "something else changed it between two of the agent's edits";
        return new Change(file, before, next.after, topFolder, obstacle.isEmpty() ? between : obstacle);
    }

    long bytes() {
        return (before == null ? 0L : before.length()) + (after == null ? 0L : after.length());
    }

    Change forgotten(String why) {
        return new Change(file, null, null, topFolder, why);
    }

    Change reversed() {
        return new Change(file, after, before, topFolder, obstacle);
    }

    /** The exception says why not. */
    void revert() throws IOException {
        if (!obstacle.isEmpty()) {
            throw new IOException(obstacle);
        }
        // A folder on the way may have become a link, to somewhere that the agent may not write.
        if (!FileNames.real(file).equals(file) || !Objects.equals(content(file), after)) {
            throw new IOException("it has changed since the agent wrote it");
        }
        if (before != null) {
            AtomicFile.write(file, before.getBytes(ISO_8859_1));
            return;
        }
        Files.delete(file);
        try {
            for (Path folder = file.getParent();
                    folder != null && !folder.equals(topFolder);
                    folder = folder.getParent()) {
                Files.delete(folder);
            }
        } catch (DirectoryNotEmptyException inUse) {
            // Something else lives there now.
        }
    }

    /** The hunks of a unified diff. */
    List<String> diff() {
        if (Math.max(lines(before).count(), lines(after).count()) > Diff.MAX_LINES) {
            return List.of("(too many lines to compare)");
        }
        List<String> old = lines(before).toList();
        List<String> now = lines(after).toList();
        if (!Diff.isQuick(old, now)) {
            return List.of("(too many changes to show: " + old.size() + " lines became " + now.size() + ")");
        }
        return Diff.hunks(old, now, 2);
    }

    private static Stream<String> lines(@Nullable String content) {
        return content == null ? Stream.empty() : new String(content.getBytes(ISO_8859_1), UTF_8).lines();
    }
}
