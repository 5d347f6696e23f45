package tenday.classroom.handout;

import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes the answers out of a lesson or a page of hints. The ideas and the explanations stay. */
final class PageWithoutAnswers {
    private static final String CODE = "<!-- new: [^\n]*-->\n(`{3,}+)\\w*\n.*?\n\\1\n";
    private static final String HELD_BACK = "*The code is held back: you will write it.*\n";
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]*)]\\((?!https?:|#)([^)#\\s]+)[^)\\s]*\\)");

    private PageWithoutAnswers() {}

    static String of(String page) {
        return page.replaceAll("(?s)<details><summary>Answer</summary>.*?</details>\n+", "")
                .replaceAll("(?s)" + CODE, HELD_BACK)
                .replaceAll("(?:\\Q" + HELD_BACK + "\\E\n)+(?=\\Q" + HELD_BACK + "\\E)", "")
                .replaceAll("<details><summary>[^\n]*</summary>\\s*\\Q" + HELD_BACK + "\\E\\s*</details>\n+", "")
                .replaceAll("(?m)^Lines: .*\n+", "");
    }

    /** A link to what was left out becomes plain text, and a table's row that starts with one goes. */
    static String withoutDeadLinks(String page, String name, Set<String> files) {
        Predicate<MatchResult> lives = link -> {
            String target = URI.create(name).resolve(link.group(2)).getPath();
            return files.stream()
                    .anyMatch(file -> file.equals(target) || file.startsWith(target.replaceFirst("/?$", "/")));
        };
        return page.lines()
                .filter(line -> !line.matches("\\| \\[[A-Z].*")
                        || LINK.matcher(line).results().limit(1).allMatch(lives))
                .map(line -> LINK.matcher(line).replaceAll(link -> lives.test(link) ? "$0" : "$1"))
                .collect(joining("\n", "", "\n"));
    }
}
