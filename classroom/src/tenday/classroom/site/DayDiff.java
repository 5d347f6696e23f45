package tenday.classroom.site;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tenday.classroom.Checkout;
import tenday.classroom.Excerpts;

/** A day's change to the wiring, and then each file that it adds. Earlier days' files never change. */
final class DayDiff {
    private DayDiff() {}

    static String html(Checkout checkout, Path day) throws IOException {
        int number = Checkout.number(day);
        Path agent = day.resolve("Agent.java");
        StringBuilder html = new StringBuilder("<h1>What day " + number + " adds</h1><p>"
                + Layout.link("index.html", "Back to the lesson") + "</p><h2>The wiring</h2>");
        html.append(
                number == 1
                        ? Highlight.html(Excerpts.code(agent, List.of()), "java")
                        : Highlight.html(
                                Excerpts.diff(checkout.days().get(number - 2).resolve("Agent.java"), agent), "diff"));
        html.append("<h2>New files</h2>");
        for (Path file : Checkout.files(day.resolve("src"))) {
            if (file.toString().endsWith(".java") && !file.endsWith("package-info.java")) {
                html.append("<details><summary>"
                                + Highlight.escape(day.resolve("src/tenday")
                                        .relativize(file)
                                        .toString()) + "</summary>")
                        .append(Highlight.html(Excerpts.code(file, List.of()), "java"))
                        .append("</details>");
            }
        }
        return html.toString();
    }
}
