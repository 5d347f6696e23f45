package tenday.knowledge;

import java.nio.file.Files;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.files.Workspace;
import tenday.loop.ToolException;

/**
 * The files that a text names with an @.
 *
 * @param missing the mentions that look like a file's name, and name none
 */
record Mentions(List<String> files, List<String> missing) {
    private static final int MAX_CHECKED = 200;
    // Not the @ of an email address.
    private static final Pattern MENTION = Pattern.compile("(?<![\\w@./-])@(?=[\"']?(\\S[^\n]{0,300}))");
    private static final Pattern END_OF_NAME = Pattern.compile("[^\\w./~-]|\\.(?!\\w)|$");
    private static final Pattern LIKE_A_FILE = Pattern.compile("[\\w./~-]*\\w\\.[a-z]{1,5}(?![\\w./-]*\\w)");

    /** Nothing marks the end of a name in a sentence, so the longest that is a file is taken. */
    static Mentions in(String text, Workspace base) {
        Set<String> files = new LinkedHashSet<>();
        Set<String> missing = new LinkedHashSet<>();
        MENTION.matcher(text).results().limit(MAX_CHECKED).forEach(mention -> {
            String rest = mention.group(1).replace("\\ ", " ");
            Matcher likeAFile = LIKE_A_FILE.matcher(rest);
            END_OF_NAME
                    .matcher(rest)
                    .results()
                    .map(end -> rest.substring(0, end.start()))
                    .filter(name -> isFile(name, base))
                    .reduce((shorter, longer) -> longer)
                    .ifPresentOrElse(
                            files::add,
                            () -> missing.addAll(likeAFile.lookingAt() ? List.of(likeAFile.group()) : List.of()));
        });
        return new Mentions(List.copyOf(files), List.copyOf(missing));
    }

    private static boolean isFile(String name, Workspace base) {
        try {
            return Files.isRegularFile(base.asWritten(name));
        } catch (ToolException notAPath) {
            return false;
        }
    }
}
