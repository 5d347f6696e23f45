package tenday.permissions;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tenday.commands.Effect;
import tenday.run.Stop;
import tenday.text.Text;

/** The user's rules and the workspace's. A file that is not wholly understood stops the start. */
record Rules(List<Rule> allow, List<Rule> ask, List<Rule> deny) {
    private static final List<String> LISTS = List.of("allow", "ask", "deny");

    static Rules load(Path home, Places places, boolean trusted, Consumer<String> warn) throws Stop {
        Path usersFile = home.resolve("settings.json");
        Path workspaceFile = places.workspace.resolve(".tenday/settings.json");
        Rules rules = read(usersFile, places);
        if (!Places.real(usersFile).equals(Places.real(workspaceFile))) {
            Rules workspace = read(workspaceFile, places);
            rules.ask.addAll(workspace.ask);
            rules.deny.addAll(workspace.deny);
            if (trusted) {
                rules.allow.addAll(workspace.allow);
            } else if (!workspace.allow.isEmpty()) {
                warn.accept(
                        "The allow rules in .tenday/settings.json are not used: a workspace may be a stranger's, so it can"
                                + " only tighten. Copy those that you trust to " + usersFile + ".");
            }
        }
        return rules;
    }

    private static Rules read(Path file, Places places) throws Stop {
        JsonNode settings = SettingsFile.read(file);
        SettingsFile.requireOnly(LISTS, settings.path("permissions"), file, "\"permissions\"");
        return new Rules(
                list("allow", settings, file, places),
                list("ask", settings, file, places),
                list("deny", settings, file, places));
    }

    private static List<Rule> list(String name, JsonNode settings, Path file, Places places) throws Stop {
        JsonNode entries = settings.path("permissions").path(name);
        if (!entries.isMissingNode() && !entries.isArray()) {
            throw Stop.usage(file + ": \"" + name + "\" must be a list, as in [\"bash(rm *)\"].");
        }
        List<Rule> rules = new ArrayList<>();
        for (JsonNode entry : entries) {
            try {
                rules.add(new Rule(entry.asText(), !name.equals("allow"), places));
            } catch (IllegalArgumentException e) {
                throw Stop.usage(file + ": " + Text.shorten(entry.toString(), 200) + " in \"" + name + "\" "
                        + e.getMessage() + ".");
            }
        }
        return rules;
    }

    Rules allowing(Rule rule) {
        return new Rules(Stream.concat(allow.stream(), Stream.of(rule)).toList(), ask, deny);
    }

    /** The first of these rules that is about this effect. */
    static Optional<Rule> match(List<Rule> rules, Effect effect) {
        return rules.stream().filter(rule -> rule.covers(effect)).findFirst();
    }

    boolean restrictCommands() {
        return Stream.concat(ask.stream(), deny.stream()).anyMatch(rule -> rule.kind.equals("bash"));
    }
}
