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
import java.util.List;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.UserText;

/** Reads a settings.json, in which comments and trailing commas are allowed and misplaced rules are not. */
public final class SettingsFile {
    private static final List<String> SECTIONS = List.of("version", "permissions", "hooks", "mcpServers");
    private static final JsonMapper JSON = JsonMapper.builder(Json.limitedFactory())
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION) // A second "deny" would replace the first.
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private SettingsFile() {}

    /** A missing node if there is no such file. */
    public static JsonNode read(Path file) throws Stop {
        JsonNode settings = parse(file);
        requireOnly(SECTIONS, ClaudeSettings.SECTIONS, settings, file, "the file");
        if (settings.has("version") && settings.path("version").asInt() != 1) {
            throw Stop.usage(file + ": \"version\" must be 1, the only format that this agent reads.");
        }
        return settings;
    }

    /** Any JSON, for another program's file. A missing node if there is no such file. */
    public static JsonNode parse(Path file) throws Stop {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(file)) {
            throw Stop.usage(file + " is not an ordinary file. Mend it or remove it.");
        }
        try {
            return JSON.readTree(UserText.read(file));
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw Stop.usage(file + line + ": this is not valid JSON. "
                    + e.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", ""));
        }
    }

    public static void requireOnly(List<String> known, JsonNode object, Path file, String what) throws Stop {
        requireOnly(known, List.of(), object, file, what);
    }

    /** The same, but for some names that the caller warns of. */
    public static void requireOnly(List<String> known, List<String> unused, JsonNode object, Path file, String what)
            throws Stop {
        if (!object.isMissingNode() && !object.isObject()) {
            throw Stop.usage(file + ": " + what + " must be an object in braces, with names from " + known + ".");
        }
        for (var entry : object.properties()) {
            if (!known.contains(entry.getKey()) && !unused.contains(entry.getKey())) {
                throw Stop.usage(
                        file + ": \"" + entry.getKey() + "\" is unknown in " + what + ". Use one of " + known + ".");
            }
        }
    }
}
