package tenday.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A private temporary folder that is deleted, with all that is in it, on closing. */
public record TempFolder(Path path) implements AutoCloseable {

    /** Its name always has the same length. An agent may tell the model its folder, and a demo's token counts must not vary. */
    public static TempFolder create() throws IOException {
        Path made = Files.createTempDirectory("tenday-").toRealPath();
        String digits = String.valueOf(made.getFileName()).substring("tenday-".length());
        return new TempFolder(Files.move(
                made, made.resolveSibling("tenday-" + "%20s".formatted(digits).replace(' ', '0'))));
    }

    /** Copies what is in {@code source}, which may be inside a jar, and returns this folder's path. */
    public Path copyFrom(Path source) throws IOException {
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.toList()) {
                Path copy = path.resolve(source.relativize(file).toString());
                if (Files.isDirectory(file)) {
                    Files.createDirectories(copy);
                } else {
                    Files.copy(file, copy);
                }
            }
        }
        return path;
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
                    children.forEach(TempFolder::delete);
                }
            }
            Files.deleteIfExists(file);
        } catch (IOException | UncheckedIOException e) {
            // Litter in the system's temporary folder is no reason to fail a finished run.
        }
    }
}
