import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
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
        List<String> leftOut = new ArrayList<>();
        long room = maxBytes;
        try (Stream<Path> all = Files.walk(from)) {
            for (Path file : all.sorted().toList()) {
                BasicFileAttributes what =
                        Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                Path copy = to.resolve(from.relativize(file));
                if (what.isRegularFile() && what.size() <= room && Files.notExists(copy, LinkOption.NOFOLLOW_LINKS)) {
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy);
                    room -= what.size();
                } else if (!what.isDirectory()) {
                    leftOut.add(from.relativize(file).toString());
                }
            }
        }
        return leftOut;
    }
}
