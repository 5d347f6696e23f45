package tenday.undo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A copy of the workspace as it was at the last look. A look reads only the files whose stamps have changed. One thread uses it. */
final class Snapshot {
    // The times are coarse, so a second change soon after the first may leave the stamp as it was.
    private static final long SETTLED_AFTER_MICROS = 2_000_000;
    private static final Entry ABSENT = new Entry(Stamp.ABSENT, true, null);

    private record Entry(Stamp stamp, boolean settled, Copies.@Nullable Copy copy) {
        boolean isKnown() {
            return stamp.hasContent() ? copy != null : stamp.kind() != FileState.Kind.UNKNOWN;
        }

        boolean isLike(Entry other) {
            return (isKnown() && other.isKnown())
                    ? stamp.kind() == other.stamp.kind()
                            && stamp.mode() == other.stamp.mode()
                            && Objects.equals(copy, other.copy)
                    : stamp.equals(other.stamp);
        }
    }

    private final Path root;
    private final Set<Path> leftOut;
    private final Copies copies;
    private final Map<Path, Entry> entries = new HashMap<>();
    private Set<Path> listed = new HashSet<>();
    private long nanosToList;

    Snapshot(Path root, Set<Path> leftOut, Copies copies) {
        this.root = root;
        this.leftOut = leftOut;
        this.copies = copies;
    }

    /** Returns what has changed, if that is wanted. */
    List<Change> lookAtAll(boolean wanted) throws IOException, InterruptedException {
        long start = System.nanoTime();
        FileTree tree = FileTree.of(root, leftOut);
        nanosToList = System.nanoTime() - start;
        // What is not met may be gone, or only ignored by now.
        entries.keySet().forEach(path -> tree.stamps().computeIfAbsent(path, Stamp::ofAny));
        return update(tree, wanted);
    }

    long nanosToList() {
        return nanosToList;
    }

    /** Looks at these paths wherever they are, and from now on. */
    List<Change> lookAt(Collection<Path> paths) {
        FileTree tree = new FileTree(new HashMap<>(), new HashSet<>(listed));
        for (Path path : paths) {
            tree.stamps().put(path, Stamp.ofAny(path));
            if (ABSENT.equals(entries.get(path)) && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                tree.listed().add(path); // It is new, so all that turns up in it is.
            }
        }
        return update(tree, true);
    }

    private List<Change> update(FileTree tree, boolean wanted) {
        Map<Path, Entry> fresh = new ConcurrentHashMap<>();
        tree.stamps().entrySet().parallelStream().forEach(found -> {
            Entry old = entries.get(found.getKey());
            if (old == null || !old.settled() || !old.stamp().equals(found.getValue())) {
                fresh.put(found.getKey(), copy(found.getKey(), found.getValue(), old == null ? null : old.copy()));
            }
        });
        List<Change> changes = new ArrayList<>();
        long room = TurnChanges.MAX_BYTES;
        for (var now : wanted ? fresh.entrySet() : Set.<Map.Entry<Path, Entry>>of()) {
            for (Change change : change(now.getKey(), now.getValue(), tree, room > 0).stream()
                    .toList()) {
                changes.add(change);
                room -= change.bytes();
            }
        }
        entries.putAll(fresh);
        listed = tree.listed();
        return changes;
    }

    private Entry copy(Path path, Stamp stamp, Copies.@Nullable Copy old) {
        boolean settled = stamp.changed() + SETTLED_AFTER_MICROS < System.currentTimeMillis() * 1_000;
        try {
            if (stamp.hasContent() && (old != null || copies.hasRoomFor(stamp.size()))) {
                byte[] content = stamp.read(path);
                boolean same = old != null && old.length() == content.length && Arrays.equals(copies.get(old), content);
                return new Entry(
                        stamp, settled, same ? old : copies.hasRoomFor(content.length) ? copies.add(content) : null);
            }
        } catch (IOException e) {
            // Its stamp still tells whether it has changed.
        }
        return new Entry(stamp, settled, null);
    }

    private Optional<Change> change(Path path, Entry now, FileTree tree, boolean hasRoom) {
        Entry old = entries.getOrDefault(path, ABSENT);
        if (old.isLike(now) || (!entries.containsKey(path) && !wasWatched(path))) {
            return Optional.empty();
        }
        if (old.stamp().kind() == FileState.Kind.FOLDER && !listed.contains(path)) {
            // Its files would be taken for new ones, and removed.
            return Optional.of(Change.unknown(path, "git ignores it, and it was moved"))
                    .filter(moved -> tree.listed().stream()
                            .map(folder -> tree.stamps().getOrDefault(folder, Stamp.ABSENT))
                            .anyMatch(stamp -> stamp.inode() == old.stamp().inode()
                                    && stamp.modified() == old.stamp().modified()));
        } else if (old.equals(ABSENT)
                && now.stamp().kind() == FileState.Kind.FOLDER
                && !tree.listed().contains(path)) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    hasRoom
                            ? new Change(path, state(old), state(now), "")
                            : Change.unknown(path, TurnChanges.TOO_MUCH));
        } catch (IOException e) {
            return Optional.of(Change.unknown(path, String.valueOf(e.getMessage())));
        }
    }

    /** Whether the last look would have met this path, had it been there. */
    private boolean wasWatched(Path path) {
        Path parent = path.getParent();
        if (parent == null || listed.contains(parent)) {
            return parent != null;
        }
        Entry above = entries.get(parent);
        return above == null ? wasWatched(parent) : above.stamp().kind() != FileState.Kind.FOLDER;
    }

    private FileState state(Entry entry) throws IOException {
        if (!entry.isKnown()) {
            throw new IOException("undo has no copy of it: it is over 4 MB, unreadable, or past the room for copies");
        }
        return new FileState(
                entry.stamp().kind(),
                entry.copy() == null ? "" : new String(copies.get(entry.copy()), ISO_8859_1),
                entry.stamp().mode());
    }
}
