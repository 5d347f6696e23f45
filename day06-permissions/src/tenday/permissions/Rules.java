package tenday.permissions;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tenday.commands.Effect;
import tenday.run.Stop;
import tenday.text.Text;
import tenday.text.UserText;

/** The user's rules and the workspace's. A file that is not wholly understood stops the start. */
record Rules(List<Rule> allow, List<Rule> ask, List<Rule> deny) {
    private static final List<String> SECTIONS = List.of("version", "permissions", "hooks", "mcpServers");
    private static final List<String> LISTS = List.of("allow", "ask", "deny");
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION) // A second "deny" would replace the first.
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    static Rules load(Path home, Places places, Consumer<String> warn) throws Stop {
        Path usersFile = home.resolve("settings.json");
        Path workspaceFile = places.workspace.resolve(".tenday/settings.json");
        Rules rules = read(usersFile, places);
        if (!Places.real(usersFile).equals(Places.real(workspaceFile))) {
            Rules workspace = read(workspaceFile, places);
            rules.ask.addAll(workspace.ask);
            rules.deny.addAll(workspace.deny);
            if (!workspace.allow.isEmpty()) {
                warn.accept(
                        "The allow rules in .tenday/settings.json are not used: a workspace may be a stranger's, so it can"
                                + " only tighten. Copy those that you trust to " + usersFile + ".");
            }
        }
        return rules;
    }

    private static Rules read(Path file, Places places) throws Stop {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(file)) {
            throw Stop.usage(file + " is not an ordinary file. Mend it or remove it.");
        }
        JsonNode settings;
        try {
            settings = JSON.readTree(UserText.read(file));
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw Stop.usage(file + line + ": this is not valid JSON. "
                    + e.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", ""));
        }
        requireOnly(SECTIONS, settings, file, "the file");
        if (settings.has("version") && settings.path("version").asInt() != 1) {
            throw Stop.usage(file + ": \"version\" must be 1, the only format that this agent reads.");
        }
        requireOnly(LISTS, settings.path("permissions"), file, "\"permissions\"");
        return new Rules(
                list("allow", settings, file, places),
                list("ask", settings, file, places),
                list("deny", settings, file, places));
    }

    private static void requireOnly(List<String> known, JsonNode object, Path file, String what) throws Stop {
        if (!object.isMissingNode() && !object.isObject()) {
            throw Stop.usage(
                    file + ": " + what + " must be an object, as in {\"permissions\": {\"deny\": [\"bash(rm *)\"]}}.");
        }
        for (var entry : object.properties()) {
            if (!known.contains(entry.getKey())) {
                throw Stop.usage(
                        file + ": \"" + entry.getKey() + "\" is unknown in " + what + ". Use one of " + known + ".");
            }
        }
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

    /** The first of these rules that is about this effect. */
    static Optional<Rule> match(List<Rule> rules, Effect effect) {
        return rules.stream().filter(rule -> rule.covers(effect)).findFirst();
    }

    boolean restrictCommands() {
        return Stream.concat(ask.stream(), deny.stream()).anyMatch(rule -> rule.kind.equals("bash"));
    }
}
