package tenday.classroom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A clone of the course. */
public record Checkout(Path root) {

    public static Checkout around(Path folder) throws IOException {
        for (Path at = folder.toRealPath(); at != null; at = at.getParent()) {
            if (Files.exists(at.resolve("classroom/Course.java"))) {
                return new Checkout(at);
            }
        }
        throw new IOException("Run this inside a clone of the course.");
    }

    /** The day folders, in order. */
    public List<Path> days() throws IOException {
        return list(root).stream()
                .filter(folder -> Files.exists(folder.resolve("Agent.java")))
                .toList();
    }

    /** The README, the lessons and the docs. */
    public List<Path> pages() throws IOException {
        return Stream.of(
                        Stream.of(root.resolve("README.md")),
                        days().stream().map(day -> day.resolve("README.md")),
                        list(root.resolve("docs")).stream())
                .flatMap(Function.identity())
                .filter(page -> page.toString().endsWith(".md"))
                .toList();
    }

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }
}
