package tenday.classroom.site;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.classroom.Html;
import tenday.days.Checkout;

/** What every page of the site has around it, and where each one lies. */
record Layout(String template, Menu menu) {
    private static final String COURSE = "Agent in Ten Days";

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

    static String title(Path page, String otherwise) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("# "))
                .findFirst()
                .map(line -> line.substring(2))
                .orElse(otherwise);
    }

    static String buttons(String links) {
        return "<div class=\"buttons\">" + links + "</div>";
    }

    String around(String address, String title, String body) {
        String up = up(address);
        Map<String, String> parts = Map.of(
                "title",
                Html.escape(title.equals(COURSE) ? title : title + " · " + COURSE),
                "up",
                up,
                "menu",
                menu.html(address, body),
                "body",
                body + menu.neighbours(address),
                "libraries",
                (body.contains("<pre class=\"mermaid\">") ? "<script src=\"" + up + "mermaid.min.js\"></script>" : "")
                        + (body.contains("<code class=\"language-")
                                ? "<script src=\"" + up + "highlight.min.js\"></script>"
                                : ""));
        return Pattern.compile("\\{\\{(\\w+)}}")
                .matcher(template)
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(parts.get(slot.group(1)))));
    }
}
