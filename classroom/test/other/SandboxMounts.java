package other;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The mounts that enforce the rules inside the workspace, as it is at this moment. */
final class SandboxMounts {
    private static final Set<String> ALWAYS_FROZEN = Set.of(".git/hooks", ".tenday");

    private enum Kind {
        PINNED,
        FROZEN,
        HIDDEN
    }

    private final Rules rules;
    // Sorted, so that a folder is mounted before what is in it.
    private final Map<Path, Kind> protections = new TreeMap<>();

    SandboxMounts(Rules rules) {
        this.rules = rules;
    }

    List<String> mounts() throws IOException {
        Path git = Workspace.ROOT.resolve(".git");
        if (Files.isDirectory(git) && !Files.exists(git.resolve("hooks"), LinkOption.NOFOLLOW_LINKS)) {
            // Only what exists can be mounted over.
            Files.createDirectory(git.resolve("hooks"));
        }
        Listing.children(Workspace.ROOT).forEach(this::inspect);
        List<String> words = new ArrayList<>();
        protections.forEach((path, kind) -> words.addAll(mount(path, kind)));
        return words;
    }

    private void inspect(Path path) {
        String name = Workspace.relative(path);
        boolean folder = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
        // With its slash a folder matches a rule such as private/*, which covers new files too.
        List<String> names = folder ? List.of(name, name + "/") : List.of(name);
        boolean secret = (!folder && Rules.isSecret(names)) || path.equals(Environment.agentHome());
        if (secret || name.equals(".git/config") || rules.deny.catches("read", names)) {
            protect(path, Kind.HIDDEN);
            return;
        }
        if (ALWAYS_FROZEN.contains(name) || rules.deny.catches("write", names)) {
            protect(path, Kind.FROZEN);
        }
        if (folder) {
            Listing.children(path).forEach(this::inspect);
        }
    }

    private void protect(Path path, Kind kind) {
        if (!Files.exists(path)) {
            return;
        }
        Path target = Workspace.follow(path.toString());
        // A mount point cannot be renamed, so pinned folders keep a file from leaving its rule.
        for (Path at = target; isBelowRoot(at); at = at.getParent()) {
            Kind wanted = at.equals(target) ? kind : Kind.PINNED;
            protections.merge(at, wanted, (one, two) -> one.compareTo(two) > 0 ? one : two);
        }
    }

    private static boolean isBelowRoot(Path path) {
        return path.startsWith(Workspace.ROOT) && !path.equals(Workspace.ROOT);
    }

    private List<String> mount(Path path, Kind kind) {
        for (Path above = path.getParent(); isBelowRoot(above); above = above.getParent()) {
            Kind outer = protections.get(above);
            if (outer == Kind.HIDDEN || (outer == Kind.FROZEN && kind != Kind.HIDDEN)) {
                return List.of();
            }
        }
        String place = path.toString();
        return switch (kind) {
            case PINNED -> List.of("--bind", place, place);
            case FROZEN -> List.of("--ro-bind", place, place);
            case HIDDEN ->
                Files.isDirectory(path)
                        ? List.of("--tmpfs", place, "--remount-ro", place)
                        : List.of("--ro-bind", "/dev/null", place);
        };
    }
}
