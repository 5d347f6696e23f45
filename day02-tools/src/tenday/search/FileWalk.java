package tenday.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ordinary files under a folder, in order of name, without what git ignores. Links are not followed. */
public final class FileWalk {
    private record Entry(Path path, GitIgnore rules) {}

    private final Deque<Entry> waiting = new ArrayDeque<>();

    /** The start itself is never ignored: it was asked for by name. */
    public FileWalk(Path start, Path workspace) throws IOException, InterruptedException {
        waiting.push(new Entry(start, GitIgnore.above(start, workspace)));
    }

    public @Nullable Path next() throws IOException, InterruptedException {
        while (!waiting.isEmpty()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            Entry entry = waiting.pop();
            if (Files.isRegularFile(entry.path(), LinkOption.NOFOLLOW_LINKS) && Files.isReadable(entry.path())) {
                return entry.path();
            }
            if (isFolder(entry.path()) && Files.isReadable(entry.path())) {
                open(entry.path(), entry.rules().inside(entry.path()));
            }
        }
        return null;
    }

    private void open(Path folder, GitIgnore rules) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            children.filter(child -> !child.endsWith(".git") && !rules.ignores(child, isFolder(child)))
                    .sorted(Comparator.reverseOrder())
                    .forEachOrdered(child -> waiting.push(new Entry(child, rules)));
        }
    }

    private static boolean isFolder(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    }
}
