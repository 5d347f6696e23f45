package tenday.classroom.handout;

import static java.util.stream.Collectors.joining;

import java.util.Set;
import tenday.classroom.FileLinks;

/** Takes the answers out of a lesson or a page of hints. The ideas and the explanations stay. */
final class PageWithoutAnswers {
    private static final String CODE = "<!-- new: [^\n]*-->\n(`{3,}+)\\w*\n.*?\n\\1\n";
    private static final String HELD_BACK = "*The code is held back: you will write it.*\n";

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
        FileLinks links =
                new FileLinks(name, target -> files.stream().anyMatch(file -> (file + "/").startsWith(target + "/")));
        return links.withoutDead(page.lines()
                .filter(line -> !(line.matches("\\| \\[[A-Z].*") && links.firstIsDead(line)))
                .collect(joining("\n", "", "\n")));
    }
}
