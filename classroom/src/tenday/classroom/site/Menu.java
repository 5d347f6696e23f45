package tenday.classroom.site;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import tenday.classroom.Edition;
import tenday.classroom.Html;

/** The site's pages in reading order, by group. */
final class Menu {
    private static final List<String> GROUPS =
            List.of("", "Lessons", "Extras", "Learning and teaching", "The full harness", "Reference");
    private static final Pattern HEADING = Pattern.compile("<(h[23]) id=\"([^\"]*)\">(.*?)</\\1>");

    private record Entry(String group, String address, String title) {}

    private final List<Entry> entries = new ArrayList<>();

    private final Edition edition;

    Menu(Edition edition) {
        this.edition = edition;
    }

    void add(String address, String title) {
        entries.add(new Entry(groupOf(Edition.inEnglish(address)), address, title));
        // The harness's own page comes before its topics.
        entries.sort(Comparator.comparing((Entry entry) -> GROUPS.indexOf(entry.group()))
                .thenComparing(entry -> entry.group().equals("The full harness")
                        && !entry.address().equals("docs/harness.html")));
    }

    private static String groupOf(String address) {
        if (address.equals("index.html")) {
            return "";
        } else if (address.matches("day[^/]+/index\\.html|ladder\\.html")) {
            return "Lessons";
        } else if (address.startsWith("extras/")) {
            return "Extras";
        } else if (address.matches("docs/(build|glossary|classroom|instructors)\\.html")) {
            return "Learning and teaching";
        }
        return address.matches("docs/(harness|prompt|extending|permissions|sandbox|security|limits)\\.html")
                ? "The full harness"
                : "Reference";
    }

    /** The page's own headings are listed under its entry, or at the top if it has none. */
    String html(String address, String body) {
        String up = Layout.up(address);
        String contents = HEADING.matcher(body)
                .results()
                .map(heading -> "<li class=\"%s\"><a href=\"#%s\">%s</a>"
                        .formatted(
                                heading.group(1),
                                heading.group(2),
                                heading.group(3).replaceAll("<[^>]*>", "")))
                .collect(joining());
        String list =
                contents.isEmpty() ? "" : "<ul class=\"contents\" aria-label=\"On this page\">" + contents + "</ul>";
        StringBuilder html = new StringBuilder(
                indexOf(address) < 0 && !list.isEmpty() ? "<p>" + edition.say("On this page") + "</p>" + list : "");
        String group = "";
        for (Entry entry : entries) {
            html.append(entry.group().equals(group) ? "" : "<p>" + edition.say(entry.group()) + "</p>");
            group = entry.group();
            String link = Html.link(up + entry.address(), entry.title());
            html.append(
                    entry.address().equals(address) ? link.replace("<a ", "<a aria-current=\"page\" ") + list : link);
        }
        return html.toString();
    }

    /** Links to the pages before and after this one. */
    String neighbours(String address) {
        int index = indexOf(address);
        return index < 0
                ? ""
                : "<div class=\"buttons turn\">" + neighbour(index - 1, "prev", "← %s", address)
                        + neighbour(index + 1, "next", "%s →", address) + "</div>";
    }

    private String neighbour(int index, String relation, String form, String from) {
        return index < 0 || index >= entries.size()
                ? ""
                : Html.link(
                                Layout.up(from) + entries.get(index).address(),
                                form.replace("%s", entries.get(index).title()))
                        .replace("<a ", "<a rel=\"" + relation + "\" ");
    }

    private int indexOf(String address) {
        return entries.stream().map(Entry::address).toList().indexOf(address);
    }
}
