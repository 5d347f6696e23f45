package tenday.commands;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tenday.files.ToolPaths;
import tenday.loop.ToolException;
import tenday.process.FileNames;
import tenday.search.Glob;

/** The folder that a command runs in, and the files that its words would reach from there. */
record Folder(Path path) {
    private static final int MAX_MATCHES = 5_000;
    private static final int MAX_SWEPT = 50_000;

    Path resolve(String name) throws NotUnderstood {
        try {
            return ToolPaths.resolve(path, name);
        } catch (ToolException e) {
            throw new NotUnderstood("a name that is not a valid path");
        }
    }

    /** Expands patterns as the shell will, erring towards more. A word that came from one still has its glob. */
    List<Word> expand(List<Word> words) throws NotUnderstood {
        List<Word> expanded = new ArrayList<>();
        for (Word word : words) {
            List<String> matches = word.glob() == null ? List.of() : matches(word.glob());
            if (matches.isEmpty()) {
                expanded.add(new Word(word.text(), null));
            } else {
                Stream.concat(matches.stream(), Stream.of(word.text()))
                        .distinct()
                        .forEach(match -> expanded.add(new Word(match, word.glob())));
            }
        }
        return expanded;
    }

    private List<String> matches(String glob) throws NotUnderstood {
        List<String> found = List.of("");
        for (String segment : glob.split("/", -1)) {
            List<String> next = new ArrayList<>();
            for (String prefix : found) {
                names(resolve(prefix), segment).forEach(name -> next.add(prefix + name + "/"));
                if (next.size() > MAX_MATCHES) {
                    throw new NotUnderstood("a pattern with too many matches to check");
                }
            }
            found = next;
        }
        return found.stream()
                .map(match -> match.substring(0, match.length() - 1))
                .toList();
    }

    private static List<String> names(Path folder, String segment) throws NotUnderstood {
        String bare = segment.replaceAll("(?s)\\\\.", "");
        if (!bare.contains("*") && !bare.contains("?")) {
            return List.of(segment.replaceAll("(?s)\\\\(.)", "$1"));
        }
        // How much a ? matches depends on the locale, so it is taken as a *. So is a name with escapes in it.
        String wide = segment.contains("\\") ? "*" : segment.replaceAll("[*?]+", "*");
        Glob glob = Glob.parse("/" + wide, false).orElseThrow(() -> new NotUnderstood("a very long pattern"));
        try (Stream<Path> children = Files.list(folder)) {
            // Only a pattern that starts with a dot sees hidden files and, in older shells, . and .. too.
            return Stream.concat(Stream.of(".", ".."), children.map(child -> FileNames.relative(folder, child)))
                    .filter(name -> glob.matches(name) && (segment.startsWith(".") || !name.startsWith(".")))
                    .toList();
        } catch (IOException | UncheckedIOException notAFolder) {
            return List.of();
        }
    }

    /** The files under a folder that a recursive program would open, given which it passes over. */
    static List<Path> filesUnder(Path start, Predicate<Path> skips, boolean followsLinks) throws NotUnderstood {
        List<Path> files = new ArrayList<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(start));
        for (int seen = 0; !folders.isEmpty(); ) {
            try (Stream<Path> children = Files.list(folders.pop())) {
                for (Path child : children.filter(skips.negate()).toList()) {
                    if (++seen > MAX_SWEPT || (followsLinks && Files.isSymbolicLink(child))) {
                        throw new NotUnderstood(
                                seen > MAX_SWEPT ? "too many files to check" : "links that it would follow");
                    }
                    if (!Files.isSymbolicLink(child)) {
                        (Files.isDirectory(child) ? folders : files).add(child);
                    }
                }
            } catch (IOException | UncheckedIOException e) {
                // What we cannot list, the command cannot list either.
            }
        }
        return files;
    }
}
