package tenday.classroom.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.classroom.Edition;
import tenday.classroom.Html;
import tenday.days.Checkout;

/** What every page of the site has around it, and where each one lies. */
record Layout(String template, Edition edition, Menu menu) {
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

    /** The twin is the address that the switch of languages leads to, or is empty if there is only one. */
    String around(String address, String title, String body, String twin) {
        String up = up(address);
        String course = edition.say(COURSE);
        Map<String, String> parts = Map.of(
                "title",
                Html.escape(title.equals(course) ? title : title + " · " + course),
                "up",
                up,
                "top",
                up + edition.folder(),
                "switch",
                twin.isEmpty() ? "" : Html.link(up + twin, edition.say("中文")).replace("<a ", "<a id=\"language\" "),
                "menu",
                menu.html(address, body),
                "body",
                body + menu.neighbours(address),
                "libraries",
                (body.contains("<pre class=\"mermaid\">") ? "<script src=\"" + up + "mermaid.min.js\"></script>" : "")
                        + (body.contains("<code class=\"language-")
                                ? "<script src=\"" + up + "highlight.min.js\"></script>"
                                : ""));
        return Pattern.compile("\\{\\{([\\w ]+)}}") // A slot that is no part is a phrase.
                .matcher(template)
                .replaceAll(slot ->
                        Matcher.quoteReplacement(parts.getOrDefault(slot.group(1), edition.say(slot.group(1)))));
    }
}
