package tenday.classroom.site;

import java.io.IOException;
import tenday.classroom.Edition;
import tenday.classroom.Html;
import tenday.classroom.stages.StageProgress;
import tenday.run.Stop;

/** A lesson's stages, each with its hints folded. */
final class StagesPage {
    private StagesPage() {}

    static String anchor(StageProgress.StageText stage) {
        return "stage-" + stage.id().replace('.', '-');
    }

    static String title(Edition edition, String lesson) {
        return edition.say(lesson.matches("\\d+") ? "The stages of day %s" : "The stages of %s", lesson);
    }

    /** The lesson is a day's number or an extra's name. It starts from the agent of the day before. */
    static String html(Edition edition, String lesson, int dayBefore, String moreButtons) throws Stop, IOException {
        String start = "./jbang classroom/Course.java build start" + (dayBefore == 0 ? "" : " --from " + dayBefore);
        StringBuilder html = new StringBuilder("<h1>" + title(edition, lesson) + "</h1>"
                + Layout.buttons(Html.link("index.html", edition.say("← The lesson")) + moreButtons)
                + "<p>"
                + edition.say("Each stage is one behaviour for your own agent. It fails until you have built it.")
                + "</p>"
                + CodeBlock.html("./jbang classroom/Course.java build " + lesson + " --watch", "sh")
                + "<p>" + edition.say("If you have no agent yet, or have fallen behind and moved yours away:") + "</p>"
                + CodeBlock.html(start, "sh"));
        for (StageProgress.StageText stage : new StageProgress(edition).textsOf(lesson)) {
            html.append("<h2 id=\"" + anchor(stage) + "\">" + Html.escape(stage.heading()) + "</h2>")
                    .append(MarkdownPage.plain(stage.text()));
            for (int level = 1; level <= stage.hints().size(); level++) {
                String hint = stage.hints().get(level - 1);
                // Only the last can have several paragraphs: where its lines come from, and the lines.
                String[] parts = hint.split("\n\n", 2);
                html.append(
                        parts.length == 1
                                ? "<details><summary>" + edition.say("Hint %s", level) + "</summary>"
                                        + MarkdownPage.plain(hint)
                                : "<details><summary>" + edition.say("The lines themselves") + "</summary>"
                                        + MarkdownPage.plain(parts[0]) + CodeBlock.html(parts[1], "java"));
                html.append("</details>");
            }
        }
        return html.toString();
    }
}
