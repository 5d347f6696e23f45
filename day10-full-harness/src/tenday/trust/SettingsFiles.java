package tenday.trust;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tenday.permissions.SettingsFile;
import tenday.run.Stop;
import tenday.setup.Folders;
import tenday.text.Json;

/** The settings files that are read, before anything in them is trusted. */
record SettingsFiles(Extensions.Source user, Approval own, Approval servers, List<ClaudeFile> claude) {

    /** The approval covers its rules, which is all that we use of it. */
    record ClaudeFile(Extensions.Source whole, Approval rules) {}

    static SettingsFiles read(Folders folders, Consumer<String> warn) throws Stop {
        Path workspace = folders.workspace();
        Extensions.Source servers = another(workspace.resolve(".mcp.json"), warn);
        warnOfUnused(servers, servers.settings(), name -> !name.matches("mcpServers|\\$schema"), "", warn);
        List<ClaudeFile> claude = new ArrayList<>();
        for (String name : List.of("settings.json", "settings.local.json")) {
            Extensions.Source whole = another(workspace.resolve(".claude").resolve(name), warn);
            claude.add(
                    new ClaudeFile(whole, new Approval(folders, only("permissions", whole), "trusted-claude-" + name)));
        }
        return new SettingsFiles(
                ours(folders.home().resolve("settings.json"), warn),
                new Approval(folders, ours(workspace.resolve(".tenday/settings.json"), warn), "trusted.json"),
                new Approval(folders, only("mcpServers", servers), "trusted-mcp.json"),
                claude);
    }

    List<Approval> approvals() {
        return Stream.concat(Stream.of(own, servers), claude.stream().map(ClaudeFile::rules))
                .toList();
    }

    private static Extensions.Source ours(Path file, Consumer<String> warn) throws Stop {
        var source = new Extensions.Source(file, SettingsFile.read(file));
        warnOfUnused(source, source.settings().path("hooks"), Extensions.CLAUDE_HOOKS::contains, "hooks.", warn);
        return source;
    }

    /** Another program's file must not keep this one from starting. */
    private static Extensions.Source another(Path file, Consumer<String> warn) {
        try {
            JsonNode settings = SettingsFile.parse(file);
            if (settings.isObject() || settings.isMissingNode()) {
                return new Extensions.Source(file, settings);
            }
            warn.accept("Not used: " + file + " must hold an object in braces.");
        } catch (Stop broken) {
            warn.accept("Not used: " + broken.getMessage());
        }
        return new Extensions.Source(file, Json.object());
    }

    private static Extensions.Source only(String section, Extensions.Source source) {
        ObjectNode kept = Json.object();
        if (source.settings().has(section)) {
            kept.set(section, source.settings().path(section));
        }
        return new Extensions.Source(source.file(), kept);
    }

    private static void warnOfUnused(
            Extensions.Source source,
            JsonNode object,
            Predicate<String> isUnused,
            String prefix,
            Consumer<String> warn) {
        String names = object.propertyStream()
                .map(Map.Entry::getKey)
                .filter(isUnused)
                .map(name -> prefix + name)
                .collect(joining(", "));
        if (!names.isEmpty()) {
            warn.accept("Not used from " + source.file() + ": " + names + ".");
        }
    }
}
