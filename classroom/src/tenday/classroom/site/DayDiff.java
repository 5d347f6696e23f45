package tenday.classroom.site;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tenday.classroom.Edition;
import tenday.classroom.Excerpts;
import tenday.classroom.Html;
import tenday.classroom.stages.StageProgress;
import tenday.days.Checkout;
import tenday.run.Stop;

/** A day's change to TinyAgent.java, and its stages. */
final class DayDiff {
    private DayDiff() {}

    static String html(Checkout checkout, Path day, String moreButtons) throws Stop, IOException {
        int number = Checkout.number(day);
        Optional<Path> before =
                number == 1 ? Optional.empty() : Optional.of(checkout.days().get(number - 2));
        StringBuilder html = new StringBuilder("<h1>What day " + number + " adds</h1>"
                + Layout.buttons(Html.link("index.html", "← The lesson")
                        + Html.link("stages.html", "The stages")
                        + moreButtons));
        html.append("<h2 id=\"tiny\">TinyAgent.java</h2>")
                .append(Checkout.hasAnswers(day) ? change(before, day) : "<p>This handout holds it back.</p>")
                .append(
                        "<h2 id=\"stages\">The stages</h2><p>These take your own agent there, one behaviour at a time.</p><ul>");
        for (StageProgress.StageText stage : new StageProgress(Edition.english(checkout)).textsOf("" + number)) {
            html.append("<li>").append(Html.link("stages.html#" + StagesPage.anchor(stage), stage.heading()));
        }
        return html + "</ul>";
    }

    private static String change(Optional<Path> before, Path day) throws IOException {
        String file = "TinyAgent.java";
        return before.isEmpty()
                ? CodeBlock.html(Excerpts.code(day.resolve(file), List.of()), "java")
                : CodeBlock.html(Excerpts.diff(before.get().resolve(file), day.resolve(file)), "diff");
    }
}
