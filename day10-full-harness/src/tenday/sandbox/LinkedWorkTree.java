package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.text.UserText;

/**
 * A work tree whose repository is elsewhere.
 *
 * @param own the folder in that repository with this work tree's HEAD and index
 */
record LinkedWorkTree(Path main, Path own) {
    /** A work tree's .git file names its repository. It is believed only if that repository names it back. */
    static Optional<LinkedWorkTree> of(Path workspace) {
        Path link = workspace.resolve(".git");
        try {
            if (!Files.isRegularFile(link)) {
                return Optional.empty();
            }
            Path own = link.resolveSibling(
                            UserText.read(link).replaceFirst("^gitdir: ", "").strip())
                    .toRealPath();
            Path main = own.resolve("../..").normalize();
            boolean mutual = own.resolve(UserText.read(own.resolve("gitdir")).strip())
                    .normalize()
                    .equals(link);
            return mutual && Files.exists(main.resolve("HEAD")) && !link.startsWith(main) && !own.startsWith(workspace)
                    ? Optional.of(new LinkedWorkTree(main, own))
                    : Optional.empty();
        } catch (Stop | IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** What a commit writes to. The repository's hooks and configuration, and the other work trees, are not among it. */
    List<Path> writable() {
        return Stream.of(main.resolve("objects"), main.resolve("refs"), main.resolve("logs"), own)
                .filter(folder -> Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    /** What would lead git on the host to another configuration. */
    List<Path> frozen() {
        return Stream.of("commondir", "gitdir", "config.worktree", "modules")
                .map(own::resolve)
                .filter(part -> Files.exists(part, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    /** A link cannot be frozen. */
    boolean canBeProtected() {
        return frozen().stream().noneMatch(Files::isSymbolicLink) && frozen().contains(own.resolve("commondir"));
    }
}
