package tenday.permissions;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tenday.commands.Effect;
import tenday.run.Stop;

/** The user's rules and the workspace's. */
record Rules(List<Rule> allow, List<Rule> ask, List<Rule> deny) {
    static Rules load(Path home, Places places, boolean trusted, Consumer<String> warn) throws Stop {
        Path usersFile = home.resolve("settings.json");
        Path workspaceFile = places.workspace.resolve(".tenday/settings.json");
        Rules rules = RuleFile.ours(usersFile, places, warn);
        if (Places.real(usersFile).equals(Places.real(workspaceFile))) {
            return rules;
        }
        return rules.plus(RuleFile.ours(workspaceFile, places, warn), trusted);
    }

    /** Rules that are not trusted can only tighten. */
    Rules plus(Rules more, boolean trusted) {
        return new Rules(trusted ? both(allow, more.allow) : allow, both(ask, more.ask), both(deny, more.deny));
    }

    private static List<Rule> both(List<Rule> first, List<Rule> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    Rules allowing(Rule rule) {
        return new Rules(both(allow, List.of(rule)), ask, deny);
    }

    /** The first of these rules that is about this effect. */
    static Optional<Rule> match(List<Rule> rules, Effect effect) {
        return rules.stream().filter(rule -> rule.covers(effect)).findFirst();
    }

    List<Rule> denying(String kind) {
        return deny.stream().filter(rule -> rule.kind.equals(kind)).toList();
    }

    boolean restrictCommands() {
        return Stream.concat(ask.stream(), deny.stream()).anyMatch(rule -> rule.kind.equals("bash"));
    }

    String describe() {
        return line("Denied", deny) + line("Always asked", ask) + line("Allowed by settings", allow);
    }

    static String line(String title, List<?> entries) {
        return "\n" + title + ": "
                + (entries.isEmpty()
                        ? "nothing"
                        : entries.stream().map(String::valueOf).collect(joining(", ")));
    }
}
