package other;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the places that a subagent's report cites. */
final class Citations {
    // A path needs a letter, or a time such as 12:30 would be one.
    private static final Pattern CITATION = Pattern.compile("(?<![\\w./:-])([\\w./-]*[A-Za-z][\\w./-]*):([0-9]{1,9})");

    private Citations() {}

    static Optional<String> doubts(String report, Approvals approvals) {
        Set<String> invented = new LinkedHashSet<>();
        Matcher citation = CITATION.matcher(report);
        while (citation.find()) {
            if (!exists(citation.group(1), Integer.parseInt(citation.group(2)), approvals)) {
                invented.add(citation.group());
            }
        }
        return invented.isEmpty()
                ? Optional.empty()
                : Optional.of(Shortened.of("\nI could not find: " + String.join(" ", invented)));
    }

    private static boolean exists(String path, int line, Approvals approvals) {
        try {
            return line >= 1
                    && approvals.mayShow(path)
                    && Files.readString(Workspace.follow(path), ISO_8859_1)
                                    .lines()
                                    .count()
                            >= line;
        } catch (IOException e) {
            return false;
        }
    }
}
