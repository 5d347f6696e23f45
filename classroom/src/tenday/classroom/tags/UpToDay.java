package tenday.classroom.tags;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.classroom.Edition;
import tenday.classroom.FileLinks;
import tenday.text.Json;

/** The course as it stands after one day: which files are in it, and what the shared ones say. */
record UpToDay(int day, Map<String, String> pages, Set<String> allFiles) {
    private static final Pattern OF_A_DAY = Pattern.compile("(?:recorded-fixtures/(?:stages/)?)?day(\\d\\d)[-/.].*");
    private static final Pattern PAGE_FROM = Pattern.compile("<!-- page from day (\\d+) -->");
    private static final Pattern PART_FROM = Pattern.compile("(?s)<!-- from day (\\d+) -->\n.*?<!-- end -->\n");
    private static final Pattern LADDER = Pattern.compile("(?ms)^day +1 +2 .*?^passed, of[^\n]*");
    private static final Map<String, Integer> FIRST_DAY =
            Map.of("extras/", 10, "bench/", 10, ".ci/", 10, ".github/", 10);

    /** Whether this file's text depends on the day. */
    static boolean isShared(String file) {
        return Edition.inEnglish(file).matches("pom\\.xml|jbang-catalog\\.json|(docs/[^/]+|(day[^/]+/)?README)\\.md");
    }

    boolean has(String path) {
        Matcher ofADay = OF_A_DAY.matcher(Edition.inEnglish(path) + "/");
        Matcher marked = PAGE_FROM.matcher(pages.getOrDefault(path, ""));
        return !(ofADay.matches() && isLater(ofADay.group(1)))
                && !(marked.lookingAt() && isLater(marked.group(1)))
                && FIRST_DAY.entrySet().stream()
                        .noneMatch(folder ->
                                (Edition.inEnglish(path) + "/").startsWith(folder.getKey()) && folder.getValue() > day);
    }

    private boolean isLater(String number) {
        return Integer.parseInt(number) > day;
    }

    String text(String file) {
        String text = requireNonNull(pages.get(file));
        if (file.equals("pom.xml")) {
            return Pattern.compile(" *<module>(.*)</module>\n")
                    .matcher(text)
                    .replaceAll(module -> has(module.group(1)) ? "$0" : "");
        } else if (file.endsWith(".json")) {
            JsonNode catalog = Json.parse(text);
            catalog.path("aliases")
                    .properties()
                    .removeIf(alias -> !has(alias.getValue().path("script-ref").asText()));
            return catalog.toPrettyString().replace("\r", "") + "\n";
        }
        text = PART_FROM.matcher(text).replaceAll(part -> isLater(part.group(1)) ? "" : "$0");
        text = LADDER.matcher(text).replaceAll(ladder -> Matcher.quoteReplacement(withoutLaterColumns(ladder.group())));
        String latest = latestFolder();
        FileLinks links = new FileLinks(file, this::has);
        return links.withoutDead(text.lines()
                .filter(line -> !(line.startsWith("| [") && links.firstIsDead(line)))
                .map(line -> line.replaceAll("day\\d\\d-[a-z-]+(?=/Agent\\.java.* # the latest day)", latest))
                .collect(joining("\n", "", "\n")));
    }

    private String latestFolder() {
        return allFiles.stream()
                .filter(file -> file.matches(String.format(Locale.ROOT, "day%02d-[^/]+/Agent\\.java", day)))
                .findFirst()
                .orElseThrow()
                .replace("/Agent.java", "");
    }

    /** Each day is a column four characters wide. */
    private String withoutLaterColumns(String ladder) {
        int width = ladder.indexOf(" 1 ") + 2 + 4 * (day - 1);
        return ladder.lines()
                .map(row -> row.substring(0, Math.min(width, row.length())))
                .collect(joining("\n"));
    }
}
