package tenday.classroom.site;

import java.io.IOException;
import tenday.classroom.Html;
import tenday.classroom.stages.StageProgress;
import tenday.days.Checkout;
import tenday.run.Stop;

/** A day's stages, each with its hints folded. */
final class StagesPage {
    private StagesPage() {}

    static String anchor(StageProgress.StageText stage) {
        return "stage-" + stage.id().replace('.', '-');
    }

    static String html(Checkout checkout, int day) throws Stop, IOException {
        String start = "./jbang classroom/Course.java build start"
                + (day == 1 ? "\n" : " --from " + (day - 1) + "   # if you have fallen behind\n");
        StringBuilder html = new StringBuilder(
                "<h1>The stages of day " + day + "</h1>" + Layout.buttons(Html.link("index.html", "← The lesson"))
                        + "<p>Each stage is one behaviour for your own agent. It fails until you have built it.</p>"
                        + CodeBlock.html(start + "./jbang classroom/Course.java build " + day + " --watch", "sh"));
        for (StageProgress.StageText stage : new StageProgress(checkout).textsOf(day)) {
            html.append("<h2 id=\"" + anchor(stage) + "\">" + Html.escape(stage.heading()) + "</h2>")
                    .append(MarkdownPage.plain(stage.text()));
            for (int level = 1; level <= stage.hints().size(); level++) {
                String hint = stage.hints().get(level - 1);
                // Only the last can have several paragraphs: where its lines come from, and the lines.
                String[] parts = hint.split("\n\n", 2);
                html.append(
                        parts.length == 1
                                ? "<details><summary>Hint " + level + "</summary>" + MarkdownPage.plain(hint)
                                : "<details><summary>The lines themselves</summary>" + MarkdownPage.plain(parts[0])
                                        + CodeBlock.html(parts[1], "java"));
                html.append("</details>");
            }
        }
        return html.toString();
    }
}
