package tenday.sandbox;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tenday.isolation.Boundary;

/** What a look at the workspace found, in the words of {@link Boundary}. A rule denies writing what is unwritable. */
record Protections(List<Path> frozen, List<Path> pinned, List<Path> hidden, List<Path> unwritable) {
    /** Commits may be made. What git would later run on the host may not be touched. */
    void addGit(Path git) {
        List<Path> dangerous = Stream.of("hooks", "config", "config.worktree", "commondir", "modules", "worktrees")
                .map(git::resolve)
                .filter(part -> Files.exists(part, LinkOption.NOFOLLOW_LINKS))
                .toList();
        // What is missing or is a link cannot be frozen by itself.
        if (dangerous.containsAll(List.of(git.resolve("hooks"), git.resolve("config")))
                && dangerous.stream().noneMatch(Files::isSymbolicLink)) {
            pinned.add(git);
            frozen.addAll(dangerous);
        } else {
            frozen.add(git);
        }
    }
}
