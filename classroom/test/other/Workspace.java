package other;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Says where a path leads. */
final class Workspace {
    static final Path ROOT = Path.of("").toAbsolutePath();
    private static final int MOST_LINKS = 40;

    private Workspace() {}

    /** Follows every link, even one to a file that does not exist yet. */
    static Path follow(String path) {
        return follow(ROOT.resolve(path), 0);
    }

    private static Path follow(Path path, int links) {
        if (links > MOST_LINKS) {
            throw new FailedCall("Those links chase their own tail.");
        }
        Path reached = path.getRoot();
        for (Path name : path) {
            reached = reached.resolve(name).normalize();
            if (Files.isSymbolicLink(reached)) {
                try {
                    reached = follow(reached.resolveSibling(Files.readSymbolicLink(reached)), links + 1);
                } catch (IOException e) {
                    throw new FailedCall("A link on the way is unreadable.");
                }
            }
        }
        return reached;
    }

    static boolean holds(String path) {
        return follow(path).startsWith(ROOT);
    }

    /** The path relative to the workspace, both as it is spelled and where it leads. */
    static List<String> names(String path) {
        return List.of(relative(ROOT.resolve(path).normalize()), relative(follow(path)));
    }

    static String relative(Path path) {
        return ROOT.relativize(path).toString().replace('\\', '/');
    }
}
