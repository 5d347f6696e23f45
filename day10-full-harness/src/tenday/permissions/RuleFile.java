package tenday.permissions;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.text.Text;

/** Reads the rules of one file, and names whatever in it is not used. */
final class RuleFile {
    private static final List<String> LISTS = List.of("allow", "ask", "deny");

    private final Path file;
    private final Places places;
    private final boolean isOurs;
    private final List<String> unused = new ArrayList<>();

    private RuleFile(Path file, Places places, boolean isOurs) {
        this.file = file;
        this.places = places;
        this.isOurs = isOurs;
    }

    /** A mistake stops the start. */
    static Rules ours(Path file, Places places, Consumer<String> warn) throws Stop {
        JsonNode settings = SettingsFile.read(file);
        SettingsFile.requireOnly(
                LISTS, ClaudeSettings.PERMISSIONS, settings.path("permissions"), file, "\"permissions\"");
        return new RuleFile(file, places, true).read(settings, ClaudeSettings.SECTIONS::contains, warn);
    }

    /** The file is not meant for us, so what we do not understand in it costs only a warning. */
    static Rules claudes(Path file, JsonNode settings, Places places, Consumer<String> warn) throws Stop {
        return new RuleFile(file, places, false).read(settings, section -> !section.equals("permissions"), warn);
    }

    private Rules read(JsonNode settings, Predicate<String> isUnused, Consumer<String> warn) throws Stop {
        JsonNode permissions = settings.path("permissions");
        names(settings).filter(isUnused).forEach(unused::add);
        names(permissions).filter(name -> !LISTS.contains(name)).forEach(name -> unused.add("permissions." + name));
        Rules rules = new Rules(list("allow", permissions), list("ask", permissions), list("deny", permissions));
        if (!unused.isEmpty()) {
            warn.accept("Not used from " + places.name(file) + ": " + String.join(", ", unused) + ".");
        }
        return rules;
    }

    private static Stream<String> names(JsonNode object) {
        return object.propertyStream().map(Map.Entry::getKey).filter(name -> !name.equals("$schema"));
    }

    private List<Rule> list(String name, JsonNode permissions) throws Stop {
        JsonNode entries = permissions.path(name);
        if (!entries.isMissingNode() && !entries.isArray()) {
            mistake("permissions." + name, "\"" + name + "\" must be a list, as in [\"bash(rm *)\"]");
            return List.of();
        }
        boolean tightens = !name.equals("allow");
        List<Rule> rules = new ArrayList<>();
        for (JsonNode entry : entries) {
            String shown = Text.shorten(entry.toString(), 200) + " in \"" + name + "\"";
            try {
                ClaudeSettings.inOurWords(
                                isOurs ? entry.asText() : ClaudeSettings.withOurPaths(entry.asText()), tightens)
                        .ifPresentOrElse(text -> rules.add(new Rule(text, tightens, places)), () -> unused.add(shown));
            } catch (IllegalArgumentException e) {
                mistake(shown, shown + " " + e.getMessage());
            }
        }
        return rules;
    }

    private void mistake(String part, String why) throws Stop {
        if (isOurs) {
            throw Stop.usage(file + ": " + why + ".");
        }
        unused.add(part);
    }
}
