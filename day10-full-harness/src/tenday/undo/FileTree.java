package tenday.undo;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tenday.search.GitIgnore;
import tenday.search.TrackedFiles;

/**
 * All that is in the workspace, but for the insides of git's own folders and of those that git ignores.
 *
 * @param listed the folders whose entries are all among the stamps
 */
record FileTree(Map<Path, Stamp> stamps, Set<Path> listed) {
    private static final int MAX_ENTRIES = 100_000;

    private record Folder(Path path, GitIgnore outerRules) {}

    static FileTree of(Path root, Set<Path> leftOut) throws IOException, InterruptedException {
        FileTree tree = new FileTree(new ConcurrentHashMap<>(), ConcurrentHashMap.newKeySet());
        TrackedFiles tracked = TrackedFiles.around(root);
        for (List<Folder> level = List.of(new Folder(root, GitIgnore.above(root, root))); !level.isEmpty(); ) {
            level = level.parallelStream()
                    .flatMap(folder -> tree.list(folder, leftOut, tracked).stream())
                    .toList();
        }
        if (tree.stamps.size() > MAX_ENTRIES || !tree.listed.contains(root)) {
            throw new IOException(
                    tree.listed.contains(root)
                            ? "it has more than the 100,000 files that undo watches"
                            : "it cannot be listed");
        }
        return tree;
    }

    /** Returns the folders to list next. */
    private List<Folder> list(Folder folder, Set<Path> leftOut, TrackedFiles tracked) {
        List<Folder> next = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder.path())) {
            List<Path> children =
                    entries.limit(Math.max(0, MAX_ENTRIES + 1 - stamps.size())).toList();
            boolean hasRules = children.contains(folder.path().resolve(".git"))
                    || children.contains(folder.path().resolve(".gitignore"));
            GitIgnore rules = hasRules ? folder.outerRules().inside(folder.path()) : folder.outerRules();
            for (Path child : children) {
                if (!child.endsWith(".git") && !leftOut.contains(child)) {
                    Stamp stamp = Stamp.of(child);
                    stamps.put(child, stamp);
                    if (stamp.kind() == FileState.Kind.FOLDER
                            && (!rules.ignores(child, true) || tracked.include(child))) {
                        next.add(new Folder(child, rules));
                    }
                }
            }
            listed.add(folder.path());
        } catch (IOException | UncheckedIOException | InterruptedException e) {
            // It is not listed, so nothing that turns up in it later is taken for new.
        }
        return next;
    }
}
