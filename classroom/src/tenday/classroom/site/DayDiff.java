package tenday.classroom.site;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tenday.classroom.Checkout;
import tenday.classroom.Excerpts;
import tenday.classroom.Html;
import tenday.classroom.stages.StageProgress;
import tenday.run.Stop;

/** A day's change to TinyAgent.java, its stages, and then what the full track adds. */
final class DayDiff {
    private DayDiff() {}

    static String html(Checkout checkout, Path day) throws Stop, IOException {
        int number = Checkout.number(day);
        Optional<Path> before =
                number == 1 ? Optional.empty() : Optional.of(checkout.days().get(number - 2));
        StringBuilder html = new StringBuilder(
                "<h1>What day " + number + " adds</h1>" + Layout.buttons(Html.link("index.html", "← The lesson")));
        html.append("<h2 id=\"tiny\">TinyAgent.java</h2>")
                .append(
                        Checkout.hasAnswers(day)
                                ? change(before, day, "TinyAgent.java")
                                : "<p>This handout holds it back.</p>")
                .append(
                        "<h2 id=\"stages\">The stages</h2><p>These take your own agent there, one behaviour at a time.</p><ul>");
        for (StageProgress.StageText stage : new StageProgress(checkout).textsOf(number)) {
            html.append("<li>").append(Html.link("stages.html#" + StagesPage.anchor(stage), stage.heading()));
        }
        html.append("</ul><h2 id=\"wiring\">The full track's wiring</h2>").append(change(before, day, "Agent.java"));
        html.append("<h2 id=\"files\">The full track's new files</h2>");
        for (Path file : Checkout.files(day.resolve("src"))) {
            if (file.toString().endsWith(".java") && !file.endsWith("package-info.java")) {
                html.append("<details><summary>"
                                + Html.escape(day.resolve("src/tenday")
                                        .relativize(file)
                                        .toString()) + "</summary>")
                        .append(Highlight.html(Excerpts.code(file, List.of()), "java"))
                        .append("</details>");
            }
        }
        return html.toString();
    }

    private static String change(Optional<Path> before, Path day, String file) throws IOException {
        return before.isEmpty()
                ? Highlight.html(Excerpts.code(day.resolve(file), List.of()), "java")
                : Highlight.html(Excerpts.diff(before.get().resolve(file), day.resolve(file)), "diff");
    }
}
