package tenday.classroom.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.classroom.Checkout;

/** What every page of the site has around it, and where each one lies. */
final class Layout {
    private static final String DIAGRAMS = """
            <script src="%smermaid.min.js"></script>
            <script>mermaid.initialize({theme: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "neutral"});</script>
            """;

    private final List<Path> days;
    private final Map<String, String> menu = new LinkedHashMap<>();
    private Optional<String> ladder = Optional.empty();

    Layout(Checkout checkout) throws IOException {
        days = checkout.days();
        for (Path page : checkout.pages()) {
            menu.put(address(checkout, page), title(page));
            Matcher table = Pattern.compile("(?ms)^day +1 +2 .*?(?=^```)").matcher(Files.readString(page));
            ladder = table.find() ? Optional.of(table.group()) : ladder;
        }
    }

    /** The table that a lesson shows, which a test keeps true. */
    Optional<String> ladder() {
        return ladder;
    }

    static String address(Checkout checkout, Path source) {
        String name = checkout.relative(source);
        return Files.isDirectory(source)
                ? name + "/files.html"
                : name.endsWith(".png")
                        ? name
                        : name.replaceFirst("README\\.md$", "index").replaceFirst("\\.md$", "") + ".html";
    }

    static String up(String address) {
        return "../".repeat((int) address.chars().filter(c -> c == '/').count());
    }

    static String title(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("# "))
                .findFirst()
                .orElse("# " + Checkout.name(page))
                .substring(2);
    }

    static String link(String address, String text) {
        return "<a href=\"" + Highlight.escape(address) + "\">" + Highlight.escape(text) + "</a>";
    }

    /** A lesson gets its walkthroughs under the title, and the next day at its end. */
    String withButtons(String html, Path source) throws IOException {
        int index = days.indexOf(source.getParent());
        if (index < 0 || !source.endsWith("README.md")) {
            return html;
        }
        String buttons = link("walkthrough.html", "Step through the demo")
                + (index > 0 ? link("side-by-side.html", "Yesterday beside today") : "")
                + link("diff.html", "All that today adds");
        String next = index + 1 < days.size()
                ? link(
                        "../" + Checkout.name(days.get(index + 1)) + "/index.html",
                        title(days.get(index + 1).resolve("README.md")) + " →")
                : "";
        return html.replaceFirst("</h1>", "$0<div class=\"buttons\">" + buttons + "</div>") + "<div class=\"buttons\">"
                + next + "</div>";
    }

    String around(String address, String title, String body) {
        String up = up(address);
        StringBuilder nav = new StringBuilder();
        String group = "";
        for (var entry : menu.entrySet()) {
            String kind = entry.getKey().startsWith("day")
                    ? "Lessons"
                    : entry.getKey().startsWith("docs") ? "Reference" : "";
            if (!kind.equals(group)) {
                nav.append(kind.equals("Reference") && ladder.isPresent() ? link(up + "ladder.html", "The ladder") : "")
                        .append("<p>" + kind + "</p>");
                group = kind;
            }
            nav.append(link(up + entry.getKey(), entry.getValue())
                    .replace("<a ", entry.getKey().equals(address) ? "<a aria-current=\"page\" " : "<a "));
        }
        return """
                <!doctype html>
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%s</title>
                <link rel="stylesheet" href="%ssite.css">
                <a class="skip" href="#text">Skip to the text</a>
                <nav aria-label="Pages">%s</nav>
                <main id="text">%s</main>
                %s</html>
                """.formatted(
                        Highlight.escape(title),
                        up,
                        nav,
                        body,
                        body.contains("<pre class=\"mermaid\">") ? DIAGRAMS.formatted(up) : "");
    }
}
