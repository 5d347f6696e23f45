package tenday.sandbox;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.search.FileTest;
import tenday.search.FoundFile;

/** Finds what must be hidden or frozen in the workspace. It looks before each command, since the last may have moved things. */
final class ProtectedPaths {
    private static final int MAX_ENTRIES = 200_000;
    private static final int MAX_MOUNTS = 1_000;
    // Other people's packages: huge, and full of certificates that only look like secrets.
    private static final Set<String> PASSED_OVER = Set.of("node_modules", "site-packages");

    /** By identity, a secret stays one after its folder is renamed, and under every hard link. */
    private record File(Object identity, long size, long modified) {}

    /** One folder's entries. Links are left out, since what they lead to is judged where that is. */
    private record Listing(
            Path folder,
            Object stamp,
            List<Path> folders,
            List<Path> gits,
            List<Path> closed,
            List<Path> unwritable,
            Map<Path, File> files) {}

    private final Path workspace;
    private final Path top;
    private final Predicate<Path> isOpen;
    private final Predicate<Path> isUnwritable;
    private final Clock clock;
    private final AtomicInteger entries = new AtomicInteger();
    private final Map<Path, File> secrets = new ConcurrentHashMap<>();
    // Judging a file means opening it, so only changed folders are listed again, and only their changed files judged.
    private Map<Path, Listing> known = Map.of();
    private @Nullable FolderStamps stamps;
    private volatile boolean abandoned;

    /** The top is the workspace, or a readable folder above it. A file that is not open is a secret. */
    ProtectedPaths(Path workspace, Path top, Predicate<Path> isOpen, Predicate<Path> isUnwritable, Clock clock) {
        this.isUnwritable = isUnwritable;
        this.workspace = workspace;
        this.top = top;
        this.isOpen = isOpen;
        this.clock = clock;
    }

    /** The first look is the slow one, so it is taken while the model thinks. */
    void lookAhead() {
        Thread early = Processes.daemon(() -> {
            try {
                look();
            } catch (Stop unusable) {
                // The first command will be told so.
            }
        });
        early.start();
    }

    /** Ends a look that is under way. */
    void abandon() {
        abandoned = true;
    }

    synchronized Protections look() throws Stop {
        FolderStamps stamped = stamps == null ? new FolderStamps(top, clock) : stamps;
        stamps = stamped;
        Predicate<FoundFile> open = FileTest.forOneWalk(isOpen);
        Map<Path, Listing> all = new LinkedHashMap<>();
        entries.set(0);
        for (List<Path> level = List.of(top); !level.isEmpty(); ) {
            List<Listing> listings = (level.size() < 50 ? level.stream() : level.parallelStream())
                    .map(folder -> list(folder, stamped, open))
                    .toList();
            if (mustStop()) {
                throw tooMany();
            }
            listings.forEach(listing -> all.put(listing.folder(), listing));
            level = listings.stream()
                    .flatMap(listing -> listing.folders().stream())
                    .toList();
        }
        known = all;
        return protect(all.values());
    }

    private boolean mustStop() {
        return abandoned || entries.get() > MAX_ENTRIES;
    }

    private Protections protect(Collection<Listing> listings) throws Stop {
        Protections found = new Protections(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

        for (Listing listing : listings) {
            listing.gits().stream().filter(git -> git.startsWith(workspace)).forEach(found::addGit);
            found.hidden().addAll(listing.closed());
            found.unwritable().addAll(listing.unwritable());
        }
        findSecretsAgain(listings);
        found.hidden().addAll(secrets.keySet());
        if (found.hidden().stream().anyMatch(workspace::startsWith)) {
            throw Stop.usage("The sandbox cannot look for secrets in " + workspace
                    + ". Make it and the folders above it readable: chmod u+rx");
        }

        if (found.hidden().size() + found.frozen().size() + found.unwritable().size() > MAX_MOUNTS) {
            throw tooMany();
        }
        return found;
    }

    /** A deleted file's identity is given to the next new one. So it counts only for a file that is in its place, or unchanged. */
    private void findSecretsAgain(Collection<Listing> listings) {
        Set<File> before = Set.copyOf(secrets.values());
        Set<Object> identities = before.stream().map(File::identity).collect(toSet());
        Map<Path, File> namesakes = new HashMap<>();
        listings.forEach(listing -> listing.files().forEach((path, file) -> {
            if (identities.contains(file.identity())) {
                namesakes.put(path, file);
            }
        }));
        Set<Object> same = namesakes.entrySet().stream()
                .filter(entry -> secrets.containsKey(entry.getKey()) || before.contains(entry.getValue()))
                .map(entry -> entry.getValue().identity())
                .collect(toSet());
        namesakes.values().removeIf(file -> !same.contains(file.identity()));
        secrets.clear();
        secrets.putAll(namesakes);
    }

    private Stop tooMany() {
        return Stop.usage(
                top
                        + " has more than the sandbox can check: 200,000 files, or 1,000 to protect. Work in a smaller folder, or use --sandbox off.");
    }

    private Listing list(Path folder, FolderStamps stamped, Predicate<FoundFile> open) {
        Listing old = known.get(folder);
        try {
            Object stamp = stamped.of(folder);
            if (old != null && old.stamp().equals(stamp)) {
                entries.addAndGet(old.files().size() + old.folders().size());
                return old;
            }
            Listing now = new Listing(
                    folder,
                    stamp,
                    new ArrayList<>(),
                    new ArrayList<>(),
                    new ArrayList<>(),
                    new ArrayList<>(),
                    new HashMap<>());
            try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
                for (var child = children.iterator(); child.hasNext() && !mustStop(); ) {
                    note(child.next(), now, old == null ? Map.of() : old.files(), open);
                }
            }
            return now;
        } catch (IOException | DirectoryIteratorException e) {
            // A command could make it readable again and find a secret in it.
            List<Path> closed = Files.isDirectory(folder) || folder.equals(top) ? List.of(folder) : List.of();
            return new Listing(folder, new Object(), List.of(), List.of(), closed, List.of(), Map.of());
        }
    }

    private void note(Path path, Listing listing, Map<Path, File> before, Predicate<FoundFile> open)
            throws IOException {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (NoSuchFileException gone) {
            return;
        }
        String name = String.valueOf(path.getFileName());
        if (attributes.isSymbolicLink()) {
            return;
        }
        entries.incrementAndGet();
        if (isUnwritable.test(path)
                && listing.folder().startsWith(workspace)
                && (listing.folder().equals(workspace) || !isUnwritable.test(listing.folder()))) {
            listing.unwritable().add(path);
        }
        if (name.equals(".git")) {
            listing.gits().add(path);
        } else if (attributes.isDirectory() && !PASSED_OVER.contains(name)) {
            listing.folders().add(path);
        } else if (attributes.isOther()) {
            listing.closed().add(path); // A socket or a pipe has a host's process at its other end.
        } else if (attributes.isRegularFile()) {
            File file = new File(
                    requireNonNullElse(attributes.fileKey(), path),
                    attributes.size(),
                    attributes.lastModifiedTime().toMillis());
            listing.files().put(path, file);
            if (!file.equals(before.get(path)) && isSecret(path, file.size(), open)) {
                secrets.put(path, file);
            }
        }
    }

    private boolean isSecret(Path path, long size, Predicate<FoundFile> open) {
        try {
            return !open.test(new FoundFile(path, size, FileTest.START_BYTES));
        } catch (IOException unreadable) {
            return !isOpen.test(path);
        }
    }
}
