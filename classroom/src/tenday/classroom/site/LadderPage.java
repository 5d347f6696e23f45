package tenday.classroom.site;

import java.util.List;

/** Turns the ladder, as Eval.java prints it, into a table that can be read from the back of a room. */
final class LadderPage {
    private LadderPage() {}

    static String html(String printed) {
        String[] tableAndNote = printed.split("\n\n", 2);
        List<String> rows = tableAndNote[0].lines().toList();
        StringBuilder html = new StringBuilder("<h1>The ladder</h1>\n<table class=\"ladder\">");
        for (String row : rows) {
            List<String> cells = List.of(Highlight.escape(row).split(" {2,}"));
            html.append("<tr><th>").append(cells.get(0)).append("</th>");
            cells.stream().skip(1).map(LadderPage::cell).forEach(html::append);
            html.append("</tr>\n");
        }
        return html + "</table>\n"
                + (tableAndNote.length > 1 ? "<p>" + Highlight.escape(tableAndNote[1]) + "</p>" : "");
    }

    private static String cell(String text) {
        return text.equals("ok") ? "<td class=\"passed\">ok</td>" : "<td>" + text + "</td>";
    }
}
