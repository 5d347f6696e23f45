package tenday.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tenday.run.Stop;

/** Finds what must be hidden or frozen in the workspace. It looks before each command, since the last may have moved things. */
final class Survey {
    private static final int MAX_ENTRIES = 200_000;
    private static final int MAX_MOUNTS = 1_000;
    // Other people's packages: huge, and full of certificates that only look like secrets.
    private static final Set<String> PASSED_OVER = Set.of("node_modules", "site-packages");

    record Found(List<Path> frozen, List<Path> pinned, List<Path> hidden) {}

    private final Path workspace;
    private final Path top;
    private final Predicate<Path> isSecret;
    // Judging a file means opening it, so only new or replaced files are judged. Each path maps to its file's identity.
    private Map<Path, Object> known = Map.of();
    private final Set<Object> secrets = new HashSet<>();

    /** The top is the workspace, or a readable folder above it. */
    Survey(Path workspace, Path top, Predicate<Path> isSecret) {
        this.workspace = workspace;
        this.top = top;
        this.isSecret = isSecret;
    }

    synchronized Found look() throws Stop {
        Found found = new Found(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Map<Path, Object> files = new HashMap<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(top));
        while (!folders.isEmpty()) {
            Path folder = folders.pop();
            try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
                for (Path child : children) {
                    note(child, found, files, folders);
                }
            } catch (IOException | DirectoryIteratorException e) {
                // A command could make it readable again and find a secret in it.
                found.hidden.addAll(Files.isDirectory(folder) && !folder.equals(top) ? List.of(folder) : List.of());
            }
            if (files.size() + folders.size() > MAX_ENTRIES || found.hidden.size() + found.frozen.size() > MAX_MOUNTS) {
                throw tooMany();
            }
        }
        known = files;
        secrets.retainAll(new HashSet<>(files.values()));
        files.keySet().stream()
                .filter(file -> secrets.contains(files.get(file)))
                .forEach(found.hidden::add);
        if (found.hidden.size() > MAX_MOUNTS) {
            throw tooMany();
        }
        return found;
    }

    private Stop tooMany() {
        return Stop.usage(
                top
                        + " has more than the sandbox can check: 200,000 files, or 1,000 to protect. Work in a smaller folder, or use --sandbox off.");
    }

    private void note(Path path, Found found, Map<Path, Object> files, Deque<Path> folders) {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (IOException gone) {
            return;
        }
        String name = String.valueOf(path.getFileName());
        if (attributes.isSymbolicLink()) {
            return; // What it leads to is judged where that is.
        }
        if (name.equals(".git")) {
            protectGit(path, found);
        } else if (attributes.isDirectory() && !PASSED_OVER.contains(name)) {
            folders.push(path);
        } else if (attributes.isOther()) {
            found.hidden.add(path); // A socket or a pipe has a host's process at its other end.
        } else if (attributes.isRegularFile()) {
            // By identity, a secret stays one after its folder is renamed, and under every hard link.
            Object identity = requireNonNullElse(attributes.fileKey(), path);
            files.put(path, identity);
            if (!identity.equals(known.get(path)) && isSecret.test(path)) {
                secrets.add(identity);
            }
        }
    }

    /** Commits may be made. What git would later run on the host may not be touched. */
    private void protectGit(Path git, Found found) {
        if (!git.startsWith(workspace)) {
            return;
        }
        List<Path> dangerous = Stream.of("hooks", "config", "config.worktree", "commondir", "modules", "worktrees")
                .map(git::resolve)
                .filter(part -> Files.exists(part, LinkOption.NOFOLLOW_LINKS))
                .toList();
        // What is missing or is a link cannot be frozen by itself.
        if (dangerous.containsAll(List.of(git.resolve("hooks"), git.resolve("config")))
                && dangerous.stream().noneMatch(Files::isSymbolicLink)) {
            found.pinned.add(git);
            found.frozen.addAll(dangerous);
        } else {
            found.frozen.add(git);
        }
    }
}
