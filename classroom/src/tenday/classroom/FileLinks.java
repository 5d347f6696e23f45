package tenday.classroom;

import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A page's links to files of the course, for a copy that lacks some of them. Any other link is left alone.
 *
 * @param page its path from the root, which is also how {@code exists} is asked
 */
public record FileLinks(String page, Predicate<String> exists) {
    private static final Pattern LINK = Pattern.compile("!?\\[([^\\[\\]]*)]\\(([\\w.][\\w./-]*)(?:#[^)\\s]*)?\\)");

    public boolean firstIsDead(String line) {
        return !LINK.matcher(line).results().limit(1).allMatch(this::lives);
    }

    /** A dead link becomes its text. Give this the whole page, since a link's text can go on in the next line. */
    public String withoutDead(String text) {
        return LINK.matcher(text).replaceAll(link -> lives(link) ? "$0" : "$1");
    }

    private boolean lives(MatchResult link) {
        return exists.test(Path.of(page)
                .resolveSibling(link.group(2))
                .normalize()
                .toString()
                .replace('\\', '/'));
    }
}
