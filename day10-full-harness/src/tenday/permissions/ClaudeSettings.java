package tenday.permissions;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What we know of Claude Code's settings, which many people already have. */
final class ClaudeSettings {
    /** Its names for what we have no use for. They cost a warning, where a name that nobody knows is taken for a typo. */
    static final List<String> SECTIONS =
            List.of(("$schema env model apiKeyHelper statusLine outputStyle cleanupPeriodDays"
                            + " includeCoAuthoredBy attribution alwaysThinkingEnabled sandbox disableAllHooks enabledPlugins"
                            + " extraKnownMarketplaces enableAllProjectMcpServers enabledMcpjsonServers disabledMcpjsonServers")
                    .split(" "));

    static final List<String> PERMISSIONS =
            List.of("defaultMode", "additionalDirectories", "disableBypassPermissionsMode");

    private static final Pattern RULE = Pattern.compile("(?s)\\s*([\\w*-]+)\\s*(\\(.*\\))?\\s*");
    private static final Pattern OTHER_TOOLS = Pattern.compile(
            "Web(Fetch|Search)|Glob|Grep|LS|Task|Agent|TodoWrite|Skill|SlashCommand|Notebook(Read|Edit)|BashOutput|KillShell");

    private ClaudeSettings() {}

    /** Our rule for one that names a tool of theirs. Empty if we have no such tool. Anything else stays as it is. */
    static Optional<String> inOurWords(String rule, boolean tightens) {
        Matcher form = RULE.matcher(rule);
        if (!form.matches()) {
            return Optional.of(rule);
        }
        String tool = form.group(1);
        String subject = requireNonNullElse(form.group(2), "");
        if (tool.matches("Edit|MultiEdit")) {
            return Optional.of("write" + (subject.isEmpty() && !tightens ? "(./**)" : fromProject(subject)));
        } else if (tool.startsWith("mcp__") && subject.isEmpty()) {
            return Optional.of(
                    "tool(" + tool + (tool.lastIndexOf("__") == "mcp".length() && !tool.endsWith("*") ? "__*)" : ")"));
        }
        return OTHER_TOOLS.matcher(tool).matches() ? Optional.empty() : Optional.of(rule);
    }

    /** In their own files, a path with one / before it starts from the project, and with two from the root. */
    static String withOurPaths(String rule) {
        Matcher form = RULE.matcher(rule);
        return form.matches() && form.group(1).matches("Read|Write") && form.group(2) != null
                ? form.group(1) + fromProject(form.group(2))
                : rule;
    }

    private static String fromProject(String subject) {
        return subject.replaceFirst("^\\(/(?!/)", "(./");
    }
}
