package tenday.trust;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tenday.permissions.Policy;
import tenday.process.FileNames;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.shell.Shell;

/**
 * The settings files whose hooks, MCP servers and rules are used.
 *
 * @param workspace empty unless the user trusts it
 * @param servers the workspace's .mcp.json, likewise
 */
public record Extensions(
        Source user, Optional<Source> workspace, Optional<Source> servers, List<ClaudeRules> claudeRules) {
    /** The moments of Claude Code's hooks. Those get other input than ours, and answer in another way. */
    public static final List<String> CLAUDE_HOOKS = List.of(
            "PreToolUse PostToolUse PermissionRequest UserPromptSubmit Notification Stop SubagentStop PreCompact SessionStart SessionEnd"
                    .split(" "));

    public record Source(Path file, JsonNode settings) {}

    /** A workspace's settings for Claude Code. Unless they are trusted, they only tighten. */
    record ClaudeRules(Source source, boolean trusted) {}

    /** The workspace's count if the user has approved them as they are now, or if the caller vouches for them. */
    public static Extensions load(Folders folders, boolean vouched, Consumer<String> warn) throws Stop, IOException {
        SettingsFiles files = SettingsFiles.read(folders, warn);
        boolean own = files.own().holds(vouched, "hooks, MCP servers and allow rules", warn);
        boolean servers = files.servers().holds(vouched, "MCP servers", warn);
        List<ClaudeRules> claude = new ArrayList<>();
        for (SettingsFiles.ClaudeFile file : files.claude()) {
            claude.add(new ClaudeRules(file.whole(), file.rules().holds(vouched, "allow rules", warn)));
        }
        return new Extensions(
                files.user(),
                Optional.of(files.own().source()).filter(unused -> own),
                Optional.of(files.servers().source()).filter(unused -> servers),
                claude);
    }

    public List<Source> all() {
        return Stream.of(Optional.of(user), workspace, servers)
                .flatMap(Optional::stream)
                .toList();
    }

    /** The rules of all these files, and those that the user has saved for this workspace. */
    public Policy policy(Folders folders, Shell shell, Consumer<String> warn) throws Stop, IOException {
        Policy policy = Policy.load(folders, shell, workspace.isPresent(), warn);
        for (ClaudeRules rules : claudeRules) {
            policy =
                    policy.withClaudeRules(rules.source().file(), rules.source().settings(), rules.trusted(), warn);
        }
        // A workspace that holds the agent's home has it protected. One that is that home could write its own rules.
        if (!folders.workspace().startsWith(FileNames.real(folders.home()))) {
            policy.saveRulesIn(new ProjectRules(folders));
        }
        return policy;
    }
}
