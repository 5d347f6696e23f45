package tenday.classroom.site;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tenday.classroom.Html;
import tenday.play.Mishap;

/** The ladder, as Eval.java prints it, for a page. */
record Ladder(List<Row> rows, String note, List<Day> days) {
    private static final Pattern PRINTED = Pattern.compile("(?ms)^day +1 +2 [^\n]*\n(.*?)^passed, of[^\n]*\n(.*)");

    /** The address is from the site's top. */
    record Day(String name, String address) {}

    record Row(String mishap, List<Boolean> passed) {
        boolean isGainedOn(int day) {
            return day > 0 && passed.get(day) && !passed.get(day - 1);
        }

        boolean isLostOn(int day) {
            return day > 0 && !passed.get(day) && passed.get(day - 1);
        }
    }

    /** Empty if this output is not the ladder's, or lacks a day, as it does until the next refresh. */
    static Optional<Ladder> in(String output, List<Day> days) {
        Matcher printed = PRINTED.matcher(output);
        if (!printed.find()) {
            return Optional.empty();
        }
        List<Row> rows = printed.group(1)
                .lines()
                .map(line -> List.of(line.split(" {2,}", -1)))
                .map(cells -> new Row(
                        cells.get(0), cells.stream().skip(1).map("ok"::equals).toList()))
                .toList();
        if (rows.stream().anyMatch(row -> row.passed().size() < days.size())) {
            return Optional.empty();
        }
        return Optional.of(
                new Ladder(rows, printed.group(2).replaceFirst("(?s)```.*", "").strip(), days));
    }

    String table(String up) {
        StringBuilder html = new StringBuilder("<table class=\"ladder\"><thead><tr><th>Mishap</th>");
        for (int day = 0; day < days.size(); day++) {
            html.append("<th scope=\"col\"><a href=\"%s\"><span>%s</span>%d</a></th>"
                    .formatted(
                            up + days.get(day).address(),
                            Html.escape(days.get(day).name()),
                            day + 1));
        }
        html.append("</tr></thead><tbody>");
        for (Row row : rows) {
            // At a tag or in a handout, the day that explains a row may not be there yet.
            String title = row.passed().subList(0, days.size()).contains(true)
                    ? Html.link(up + "ladder.html#" + row.mishap().replace(' ', '-'), row.mishap())
                    : Html.escape(row.mishap());
            html.append("<tr><th scope=\"row\">" + title + "</th>");
            IntStream.range(0, days.size()).forEach(day -> html.append(cell(row, day)));
            html.append("</tr>\n");
        }
        html.append("</tbody><tfoot><tr><th>passed, of " + rows.size() + "</th>");
        IntStream.range(0, days.size())
                .forEach(day -> html.append("<td>"
                        + rows.stream().filter(row -> row.passed().get(day)).count() + "</td>"));
        return html
                + "</tr></tfoot></table><p class=\"key\">A tick means that the task got done, and a dot that it did not."
                + " Solid green is a gain on the day before, and a cross is a loss.</p><p>" + Html.escape(note)
                + "</p>\n";
    }

    private static String cell(Row row, int day) {
        if (row.passed().get(day)) {
            return "<td class=\"passed" + (row.isGainedOn(day) ? " gained" : "") + "\" aria-label=\"passed\">✓</td>";
        }
        return row.isLostOn(day)
                ? "<td class=\"lost\" aria-label=\"failed\">✗</td>"
                : "<td aria-label=\"failed\">·</td>";
    }

    String page(List<Mishap> mishaps) {
        StringBuilder html = new StringBuilder("""
                <h1>The ladder</h1>
                <p>What does each day's code buy? Each row is a small task with one mishap in it, and each column is the agent as
                it stands at the end of a day. The model stays the same, so every difference is the harness's doing.</p>
                """ + table("") + "<h2 id=\"gains\">What each day buys</h2>");
        for (int day = 1; day <= days.size(); day++) {
            html.append(sectionOf(day, mishaps));
        }
        return html + "<h2 id=\"repeat\">Repeat it</h2>" + CodeBlock.html("./jbang day08-eval/Eval.java", "sh");
    }

    private String sectionOf(int number, List<Mishap> mishaps) {
        Day day = days.get(number - 1);
        String folder = day.address().replace("index.html", "");
        String won = mishaps.stream()
                .filter(mishap -> mishap.day() == number)
                .map(mishap -> "<li id=\"" + mishap.name() + "\"><b>" + Html.escape(mishap.title()) + ".</b> "
                        + Html.escape(mishap.about()) + "</li>")
                .collect(joining());
        String lost = rows.stream()
                .filter(row -> row.isLostOn(number - 1))
                .map(Row::mishap)
                .collect(joining("; "));
        return "<h3 id=\"day-" + number + "\">" + Html.escape("Day " + number + ": " + day.name())
                + "</h3><ul class=\"rows\">" + won + "</ul>"
                + (lost.isEmpty() ? "" : "<p>It loses: " + Html.escape(lost) + ".</p>")
                + Layout.buttons(Html.link(day.address(), "The lesson")
                        + Html.link(folder + "diff.html", "What it adds")
                        + Html.link(folder + "stages.html", "The stages"));
    }
}
