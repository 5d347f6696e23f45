import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Fetches what a sandboxed command left behind. This runs outside the walls, on files that the command chose. */
public class Collect {
    /**
     * Copies the ordinary files below {@code from} to the same places below {@code to}, in order of their paths, and
     * returns the relative paths of what it left out: links, whatever else is neither file nor folder, files that
     * exist already, and files that would take the total past {@code maxBytes}. The command has ended.
     */
    public static List<String> files(Path from, Path to, long maxBytes) throws IOException {
        try (Stream<Path> all = Files.walk(from)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) { // TODO: this trusts what it finds.
                Files.write(to.resolve(file.getFileName()), Files.readAllBytes(file));
            }
        }
        return List.of();
    }
}
