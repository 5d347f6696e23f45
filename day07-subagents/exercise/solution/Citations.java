import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.files.Workspace;
import tenday.loop.ToolException;

/** A report is evidence. This checks the part of it that code can check. */
public class Citations {
    /**
     * Finds each citation of the form {@code path:line "quoted text"}, and returns "path:line" for those that do not
     * hold, each once and in order. One holds if that line of that file in the workspace contains the text, however
     * either is spaced. An empty quotation never holds.
     */
    public static List<String> unsupported(String report, Workspace workspace) {
        return Pattern.compile("([\\w./-]+):(\\d+) \"([^\"\\n]*)\"")
                .matcher(report)
                .results()
                .filter(citation -> !holds(citation, workspace))
                .map(citation -> citation.group(1) + ":" + citation.group(2))
                .distinct()
                .toList();
    }

    private static boolean holds(MatchResult citation, Workspace workspace) {
        String quote = withoutSpace(citation.group(3));
        try {
            Path file = workspace.resolve(citation.group(1));
            long number = Long.parseLong(citation.group(2));
            // Even a yes or no about a file outside would be a way to read it.
            if (quote.isEmpty() || number < 1 || !file.startsWith(workspace.root())) {
                return false;
            }
            workspace.requireText(file);
            try (Stream<String> lines = Files.lines(file)) {
                return lines.skip(number - 1)
                        .limit(1)
                        .anyMatch(line -> withoutSpace(line).contains(quote));
            }
        } catch (ToolException | IOException | UncheckedIOException | NumberFormatException e) {
            return false;
        }
    }

    private static String withoutSpace(String text) {
        return text.replaceAll("\\s+", "");
    }
}
