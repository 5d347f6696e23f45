package tenday.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.impl.CompletionMatcherImpl;
import tenday.files.Workspace;
import tenday.permissions.Mode;
import tenday.search.FileWalk;
import tenday.text.Text;

/** What Tab offers: commands after a slash, and the workspace's files after an @. */
public record Completions(List<String> commands, Workspace workspace) implements Completer {
    private static final int MAX_FILES_CHECKED = 20_000;
    private static final int MAX_OFFERED = 50;

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        if (line.word().startsWith("@")) {
            files(line.word().substring(1))
                    .forEach(name -> candidates.add(
                            new Candidate("@" + name, "@" + name, null, null, null, null, !name.endsWith("/"))));
        } else if (line.wordIndex() == 0) {
            commands.forEach(command -> candidates.add(new Candidate(command)));
        } else if (line.words().get(0).equals("/mode")) {
            Stream.of(Mode.values()).forEach(mode -> candidates.add(new Candidate(mode.toString())));
        }
    }

    /** Paths that start so, a folder at a time. Failing that, files anywhere whose name does: Java's lie deep. */
    List<String> files(String typed) {
        Set<String> byPath = new TreeSet<>();
        Set<String> byName = new TreeSet<>();
        try {
            FileWalk walk = new FileWalk(workspace.root(), workspace.root());
            int checked = 0;
            for (Path file = walk.next(); file != null && checked++ < MAX_FILES_CHECKED; file = walk.next()) {
                String path = workspace.name(file);
                if (!Text.visible(path).equals(path) || path.contains("\n")) {
                    continue;
                }
                if (path.startsWith(typed)) {
                    int slash = path.indexOf('/', typed.length());
                    byPath.add(slash < 0 ? path : path.substring(0, slash + 1));
                } else if (path.regionMatches(true, path.lastIndexOf('/') + 1, typed, 0, typed.length())) {
                    byName.add(path);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            // What was found so far is still worth offering.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return (byPath.isEmpty() ? byName : byPath).stream().limit(MAX_OFFERED).toList();
    }

    /** JLine would drop a file that was found by its name, since the path starts otherwise. */
    static final class Unfiltered extends CompletionMatcherImpl {
        @Override
        public void compile(
                Map<LineReader.Option, Boolean> options,
                boolean prefix,
                CompletingParsedLine line,
                boolean anyCase,
                int errors,
                String group) {
            super.compile(options, prefix, line, anyCase, errors, group);
            if (line.word().startsWith("@")) {
                matchers.add(0, Function.identity());
            }
        }
    }
}
