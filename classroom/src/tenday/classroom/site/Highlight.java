package tenday.classroom.site;

import static java.util.stream.Collectors.joining;
import static tenday.classroom.Html.escape;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Colours code. It only has to be right for the course's own. */
final class Highlight {
    private static final String STRING = "\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\n]++|\\\\.)*+\"";
    private static final Map<String, List<String>> KINDS_AND_PATTERNS = Map.of(
            "java",
                    List.of(
                            "comment",
                            "//.*|/\\*(?s:.*?)\\*/",
                            "string",
                            STRING + "|'(?:[^'\\\\]|\\\\.)'",
                            "keyword",
                            "@\\w+|\\b(?:boolean|break|case|catch|class|continue|default|do|double|else|enum|extends|false|final|finally|for|if|implements|import"
                                    + "|instanceof|int|interface|long|new|null|package|private|public|record|return|sealed|static|switch|synchronized|this|throws?|true|try|var|void|while)\\b",
                            "type",
                            "\\b[A-Z]\\w*[a-z]\\w*"),
            "diff", List.of("added", "^\\+.*", "removed", "^-.*", "comment", "^@@.*"),
            "console",
                    List.of(
                            "prompt",
                            "^\\$ ",
                            "command",
                            "(?<=^\\$ ).*",
                            "label",
                            "^(?:you|step \\d+|model|call(?= {2})|result|error|answer|stopped|refused|retry|compact|verify|harness)\\b"),
            "sh", List.of("string", STRING, "comment", "(?:^| )#.*"),
            "json", List.of("string", STRING));

    private Highlight() {}

    static String html(String code, String language) {
        List<String> rules = KINDS_AND_PATTERNS.getOrDefault(language, List.of("", "(?!)"));
        String anyOfThem = IntStream.range(0, rules.size() / 2)
                .mapToObj(rule -> "(" + rules.get(2 * rule + 1) + ")")
                .collect(joining("|"));
        Matcher token = Pattern.compile(anyOfThem, Pattern.MULTILINE).matcher(code);
        StringBuilder html = new StringBuilder("<pre" + attributes(code, language) + "><code>");
        int done = 0;
        for (; token.find(); done = token.end()) {
            int group = IntStream.rangeClosed(1, token.groupCount())
                    .filter(number -> token.group(number) != null)
                    .findFirst()
                    .orElseThrow();
            html.append(escape(code.substring(done, token.start())))
                    .append("<span class=\"" + rules.get(2 * group - 2) + "\">")
                    .append(escape(token.group()))
                    .append("</span>");
        }
        return html + escape(code.substring(done)) + "</code></pre>\n";
    }

    /** An empty data-copy means all of it. Some shells take no comments when they are typed at, so those are left out. */
    private static String attributes(String code, String language) {
        String commands = switch (language) {
            case "console" ->
                code.lines()
                        .filter(line -> line.startsWith("$ "))
                        .map(line -> line.substring(2))
                        .collect(joining("\n"));
            case "sh" ->
                code.lines()
                        .map(line -> line.replaceFirst("(^|\\s+)# .*", ""))
                        .filter(line -> !line.isBlank())
                        .collect(joining("\n"));
            default -> "";
        };
        if (!commands.isEmpty()) {
            return " data-copy=\"" + escape(commands) + "\"";
        }
        return " tabindex=\"0\" class=\"source\"" + (language.matches("java|jsonc?|markdown") ? " data-copy" : "");
    }
}
