package tenday.classroom.handout;

import static java.util.stream.Collectors.joining;

import java.util.Set;
import tenday.classroom.Edition;
import tenday.classroom.FileLinks;

/** Takes the answers out of a lesson or a page of hints. The ideas and the explanations stay. */
final class PageWithoutAnswers {
    private static final String CODE = "<!-- new: [^\n]*-->\n(`{3,}+)\\w*\n.*?\n\\1\n";

    private PageWithoutAnswers() {}

    static String of(String page, Edition edition) {
        String heldBack = "*" + edition.say("The code is held back: you will write it.") + "*\n";
        return page.replaceAll("(?s)<details><summary>" + edition.say("Answer") + "</summary>.*?</details>\n+", "")
                .replaceAll("(?s)" + CODE, heldBack)
                .replaceAll("(?:\\Q" + heldBack + "\\E\n)+(?=\\Q" + heldBack + "\\E)", "")
                .replaceAll("<details><summary>[^\n]*</summary>\\s*\\Q" + heldBack + "\\E\\s*</details>\n+", "")
                .replaceAll("(?m)^Lines: .*\n+", "");
    }

    /** A link to what was left out becomes plain text, and a table's row that starts with one goes. */
    static String withoutDeadLinks(String page, String name, Set<String> files) {
        FileLinks links =
                new FileLinks(name, target -> files.stream().anyMatch(file -> (file + "/").startsWith(target + "/")));
        return links.withoutDead(page.lines()
                .filter(line -> !(line.matches("\\| \\[[A-Z\\p{IsHan}].*") && links.firstIsDead(line)))
                .collect(joining("\n", "", "\n")));
    }
}
