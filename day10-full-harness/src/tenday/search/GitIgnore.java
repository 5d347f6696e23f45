package tenday.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.files.Lines;
import tenday.process.FileNames;

/** The ignore rules in force in one folder. As in git, the last rule that matches decides. */
public final class GitIgnore {
    private static final int MAX_RULES_PER_FILE = 10_000;

    /** The base is the folder that the rule's paths start from, ending in a slash. */
    record Rule(String base, Glob glob, boolean foldersOnly, boolean ignores) {}

    private final List<Rule> rules;
    private final long[] pairs;

    private GitIgnore(List<Rule> rules) {
        this.rules = rules;
        pairs = rules.stream().mapToLong(rule -> rule.glob().pairs).toArray();
    }

    /** The rules that reach this folder from above: up to the repository's root, or else the workspace's. */
    public static GitIgnore above(Path folder, Path workspace) throws IOException, InterruptedException {
        Path parent = folder.getParent();
        boolean inRepository =
                Stream.iterate(parent, Objects::nonNull, Path::getParent).anyMatch(GitIgnore::isRepository);
        if (parent == null || isRepository(folder) || !(inRepository || parent.startsWith(workspace))) {
            return new GitIgnore(List.of());
        }
        return above(parent, workspace).inside(parent);
    }

    static boolean isRepository(Path folder) {
        return Files.exists(folder.resolve(".git"));
    }

    /** These rules, and then the folder's own. */
    public GitIgnore inside(Path folder) throws IOException, InterruptedException {
        List<Rule> all = new ArrayList<>(isRepository(folder) ? List.of() : rules);
        String base = FileNames.spell(folder).replaceFirst("/?$", "/");
        for (Path file : List.of(folder.resolve(".git/info/exclude"), folder.resolve(".gitignore"))) {
            if (Files.isRegularFile(file) && Files.isReadable(file)) {
                try (Lines lines = new Lines(file, 4096)) {
                    while (lines.next() && lines.number() <= MAX_RULES_PER_FILE) {
                        rule(base, lines.text()).ifPresent(all::add);
                    }
                }
            }
        }
        return new GitIgnore(all);
    }

    private static Optional<Rule> rule(String base, String line) {
        String text = line.replaceFirst("(?<!\\\\) +$", "");
        if (text.isEmpty() || text.startsWith("#")) {
            return Optional.empty();
        }
        return Glob.parse(text.replaceFirst("^!", "").replaceFirst("/$", ""), false)
                .map(glob -> new Rule(base, glob, text.endsWith("/"), !text.startsWith("!")));
    }

    public boolean ignores(Path file, boolean isFolder) {
        if (rules.isEmpty()) {
            return false;
        }
        String path = FileNames.spell(file);
        long lacking = ~Glob.pairsIn(path.substring(rules.get(0).base().length()));
        for (int i = pairs.length - 1; i >= 0; i--) {
            if ((pairs[i] & lacking) == 0) {
                Rule rule = rules.get(i);
                if ((isFolder || !rule.foldersOnly())
                        && rule.glob().matches(path.substring(rule.base().length()))) {
                    return rule.ignores();
                }
            }
        }
        return false;
    }
}
