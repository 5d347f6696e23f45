package tenday.classroom.site;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tenday.classroom.Edition;
import tenday.text.Json;

/** The site's text, section by section, as a script for search.js. */
final class SearchIndex {
    private static final Pattern HEADING = Pattern.compile("<h[123](?: id=\"([^\"]*)\")?>(.*?)</h[123]>");

    private final ArrayNode sections = Json.object().arrayNode();

    void addPage(String address, String title, String page) {
        String html = page.replaceAll("(?s)<details>.*?</details>", " "); // What is folded would give an answer away.
        List<MatchResult> headings = HEADING.matcher(html).results().toList();
        for (int i = 0; i < headings.size(); i++) {
            MatchResult heading = headings.get(i);
            String body = html.substring(
                    heading.end(), i + 1 < headings.size() ? headings.get(i + 1).start() : html.length());
            add(
                    address + (i == 0 || heading.group(1) == null ? "" : "#" + heading.group(1)),
                    title,
                    text(heading.group(2)),
                    text(body));
        }
    }

    void add(String address, String page, String heading, String text) {
        sections.addObject()
                .put("address", address)
                .put("page", page)
                .put("heading", heading)
                .put("text", text)
                .put("lesson", Edition.inEnglish(address).matches("(day|extras/)[^/]+/index\\.html.*"));
    }

    private static String text(String html) {
        return html.replaceAll("(?s)<pre class=\"mermaid\">.*?</pre>|<div class=\"buttons.*?</div>", " ")
                .replaceAll("</?(?:span|code|a|strong|em)\\b[^>]*>", "")
                .replaceAll("<[^>]*>|\\s+", " ")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&amp;", "&")
                .replaceAll(" +", " ")
                .strip();
    }

    /** In ASCII, since a script on disk has no header to name its encoding. */
    String script() throws IOException {
        return "const SECTIONS = "
                + new ObjectMapper()
                        .writer()
                        .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                        .writeValueAsString(sections) + ";\n";
    }
}
