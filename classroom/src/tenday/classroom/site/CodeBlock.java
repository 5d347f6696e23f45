package tenday.classroom.site;

import static java.util.stream.Collectors.joining;
import static tenday.classroom.Html.escape;

import java.util.regex.Pattern;

/** A block of code on a page. The browser colours it with highlight.js, but for a run's transcript, which is ours. */
final class CodeBlock {
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (.*)");
    private static final Pattern LABEL = Pattern.compile(
            "(?m)^(?:you|step \\d+|model|call(?= {2})|result|error|answer|stopped|refused|retry|compact|verify|harness)\\b");

    private CodeBlock() {}

    static String html(String code, String info) {
        boolean isTemplate = info.endsWith(" template"); // It has a part to fill in, so it would not run as it is.
        String language = info.replace(" template", "");
        String opening =
                language.matches("java|diff|sh|jsonc?") ? "<code class=\"language-" + language + "\">" : "<code>";
        return "<pre" + (isTemplate ? "" : attributes(code, language)) + ">" + opening
                + (language.equals("console") ? transcript(escape(code)) : escape(code)) + "</code></pre>\n";
    }

    private static String transcript(String html) {
        String labelled = LABEL.matcher(html).replaceAll("<span class=\"label\">$0</span>");
        return COMMAND.matcher(labelled)
                .replaceAll("<span class=\"prompt\">\\$ </span><span class=\"command\">$1</span>");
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
            return (language.equals("console") ? " tabindex=\"0\" class=\"source\"" : "") + " data-copy=\""
                    + escape(commands) + "\"";
        }
        return " tabindex=\"0\" class=\"source\"" + (language.matches("java|jsonc?|markdown") ? " data-copy" : "");
    }
}
