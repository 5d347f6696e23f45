package tenday.classroom.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.classroom.Html;

/** The glossary's terms, so that a lesson's bold words can lead to them. */
record Glossary(Map<String, Term> byName) {
    static final String PAGE = "docs/glossary.html";
    private static final Pattern ROW = Pattern.compile("(?m)^\\| ([^|]+) \\| (.+) \\| [\\d, ]+ \\|$");
    private static final Pattern BOLD = Pattern.compile("<strong>([\\w -]+)</strong>");

    record Term(String names, String meaning) {
        String anchor() {
            return "term-" + names.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-");
        }
    }

    static Glossary read(Path file) throws IOException {
        Map<String, Term> byName = new LinkedHashMap<>();
        for (MatchResult row : ROW.matcher(
                        Files.readString(file).replace("\r", "").replace("`", ""))
                .results()
                .toList()) {
            Term term = new Term(row.group(1), row.group(2));
            Stream.of(term.names().split(", ")).forEach(name -> byName.put(name.toLowerCase(Locale.ROOT), term));
        }
        return new Glossary(byName);
    }

    List<Term> terms() {
        return byName.values().stream().distinct().toList();
    }

    /** Gives each row of the glossary's own page its anchor. */
    String withAnchors(String html) {
        return Pattern.compile("<tr>(?=\\s*<td>(.*?)</td>)")
                .matcher(html)
                .replaceAll(row -> "<tr id=\"" + new Term(row.group(1).replaceAll("<[^>]*>", ""), "").anchor() + "\">");
    }

    String withLinks(String html, String up) {
        return BOLD.matcher(html).replaceAll(bold -> {
            String word = bold.group(1).toLowerCase(Locale.ROOT);
            Term term = byName.getOrDefault(word, byName.get(word.replaceFirst("s$", "")));
            return Matcher.quoteReplacement(
                    term == null
                            ? bold.group()
                            : "<a class=\"term\" href=\"%s#%s\" title=\"%s\">%s</a>"
                                    .formatted(up + PAGE, term.anchor(), Html.escape(term.meaning()), bold.group()));
        });
    }
}
