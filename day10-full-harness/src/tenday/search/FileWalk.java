package tenday.search;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ordinary files under a folder, in order of name, without what git ignores. Links are not followed. */
public final class FileWalk {
    /** An ordinary file, which may prove unreadable. */
    public record File(Path path, long size) {}

    private record Entry(Path path, GitIgnore rules, boolean inIgnoredFolder) {}

    private final Deque<Entry> waiting = new ArrayDeque<>();
    private final Consumer<Path> leftOut;
    private final Path start;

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

    public @Nullable Path next() throws IOException, InterruptedException {
        for (File file = nextFile(); file != null; file = nextFile()) {
            if (Files.isReadable(file.path())) {
                return file.path();
            }
            leftOut.accept(file.path());
        }
        return null;
    }

    /** For those who will open it anyway. It asks the disk once for each entry. */
    public @Nullable File nextFile() throws IOException, InterruptedException {
        while (!waiting.isEmpty()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            Entry entry = waiting.pop();
            Path path = entry.path();
            BasicFileAttributes kind;
            try {
                kind = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            } catch (IOException goneOrClosed) {
                leftOut.accept(path);
                continue;
            }
            boolean folder = kind.isDirectory() && !kind.isOther(); // A junction on Windows is both.
            boolean ignored = entry.inIgnoredFolder()
                    || (!path.equals(start) && entry.rules().ignores(path, folder));
            if ((ignored && !isTracked(path)) || (!kind.isRegularFile() && !Files.isReadable(path))) {
                leftOut.accept(path);
            } else if (kind.isRegularFile()) {
                return new File(path, kind.size());
            } else if (folder) {
                open(path, entry.rules(), ignored);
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

    private void open(Path folder, GitIgnore outer, boolean ignored) throws IOException, InterruptedException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            listing.forEach(children::add);
        }
        boolean isRepository = children.remove(folder.resolve(".git"));
        GitIgnore rules =
                isRepository || children.contains(folder.resolve(".gitignore")) ? outer.inside(folder) : outer;
        children.sort(Comparator.reverseOrder());
        children.forEach(child -> waiting.push(new Entry(child, rules, ignored)));
    }
}
