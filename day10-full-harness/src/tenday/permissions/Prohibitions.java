package tenday.permissions;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.commands.Effect;

/** What is refused in every mode: secrets, the files of git and of the agent, and what a rule denies. */
record Prohibitions(Rules rules, Places places) {
    Optional<String> against(Effect effect) {
        if (effect instanceof Effect.Mention mention) {
            Path path = mention.path();
            return mention.mayWrite()
                    ? against(new Effect.Write(path))
                    : Files.exists(path) ? against(new Effect.Read(path)) : Optional.empty();
        }
        if (effect instanceof Effect.Tree tree) {
            return deniedInside(tree);
        }
        if (effect instanceof Effect.Write write && places.isOwn(write.path())) {
            return Optional.of(places.name(write.path()) + " belongs to git or to the agent's own settings");
        }
        Path path = effect instanceof Effect.Read read
                ? read.path()
                : effect instanceof Effect.Write write ? write.path() : null;
        if (path != null
                && places.isSecret(path)
                && rules.allow().stream().noneMatch(rule -> rule.names(effect, path))) {
            return Optional.of(places.name(path) + " may hold secrets");
        }
        return Rules.match(rules.deny(), effect).map(rule -> "the rule " + rule + " denies it");
    }

    /** A rule for a file also holds against what is done to a whole folder above it. */
    private Optional<String> deniedInside(Effect.Tree tree) {
        List<Rule> denying = rules.denying(tree.writes() ? "write" : "read");
        if (denying.isEmpty()) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.walk(Places.real(tree.folder()))) {
            return files.map(places::nameAsWritten)
                    .flatMap(name -> denying.stream()
                            .filter(rule -> rule.coversFile(name))
                            .map(rule -> "it reaches " + name + ", and the rule " + rule + " denies that"))
                    .findFirst();
        } catch (IOException | UncheckedIOException e) {
            return Optional.of(places.name(tree.folder()) + " cannot be checked against the rule " + denying.get(0));
        }
    }
}
