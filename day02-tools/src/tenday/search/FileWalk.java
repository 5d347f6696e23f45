package tenday.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ordinary files under a folder, in order of name, without what git ignores. Links are not followed. */
public final class FileWalk {
    private record Entry(Path path, GitIgnore rules, boolean ignored) {}

    private final Deque<Entry> waiting = new ArrayDeque<>();
    private final Consumer<Path> leftOut;
    private final Path start;
    private Consumer<Path> onSpecial = path -> {};
    private @Nullable TrackedFiles tracked;

    public FileWalk(Path start, Path workspace) throws IOException, InterruptedException {
        this(start, workspace, path -> {});
    }

    /** The start itself is never ignored: it was asked for by name. Tells of all that is ignored or cannot be read. */
    public FileWalk(Path start, Path workspace, Consumer<Path> leftOut) throws IOException, InterruptedException {
        this.leftOut = leftOut;
        this.start = start;
        waiting.push(new Entry(start, GitIgnore.above(start, workspace), false));
    }

    /** Also tells of links, pipes and the like. */
    public FileWalk tellingOfSpecialFiles() {
        onSpecial = leftOut;
        return this;
    }

    public @Nullable Path next() throws IOException, InterruptedException {
        while (!waiting.isEmpty()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            Entry entry = waiting.pop();
            if ((entry.ignored() && !isTracked(entry.path())) || !Files.isReadable(entry.path())) {
                leftOut.accept(entry.path());
            } else if (Files.isRegularFile(entry.path(), LinkOption.NOFOLLOW_LINKS)) {
                return entry.path();
            } else if (isFolder(entry.path())) {
                open(entry, entry.rules().inside(entry.path()));
            } else {
                onSpecial.accept(entry.path());
            }
        }
        return null;
    }

    private boolean isTracked(Path path) {
        if (tracked == null) {
            tracked = TrackedFiles.around(start);
        }
        return tracked.include(path);
    }

    private void open(Entry folder, GitIgnore rules) throws IOException {
        try (Stream<Path> children = Files.list(folder.path())) {
            children.filter(child -> !child.endsWith(".git"))
                    .sorted(Comparator.reverseOrder())
                    .forEachOrdered(child -> waiting.push(
                            new Entry(child, rules, folder.ignored() || rules.ignores(child, isFolder(child)))));
        }
    }

    private static boolean isFolder(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    }
}
