package tenday.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.process.FileNames;

/** The folder that commands see as /tmp. A file may have been moved there, so no file in it is ever deleted. */
record KeptTmp(Path path, Listener listener) implements AutoCloseable {
    @Override
    public void close() {
        if (!deleteEmptyFolders(path)) {
            listener.on(new Event.Notice("sandbox", "What commands left in /tmp is in " + FileNames.spell(path) + "."));
        }
    }

    /** Returns whether nothing is left. */
    private static boolean deleteEmptyFolders(Path folder) {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return !Files.exists(folder, LinkOption.NOFOLLOW_LINKS);
        }
        try (Stream<Path> entries = Files.list(folder)) {
            entries.forEach(KeptTmp::deleteEmptyFolders);
            Files.delete(folder);
            return true;
        } catch (IOException | UncheckedIOException notEmpty) {
            return false;
        }
    }
}
