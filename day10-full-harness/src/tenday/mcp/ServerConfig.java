package tenday.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.loop.ToolException;
import tenday.settings.Settings;

/** One entry under "mcpServers": a command to start, or a URL. */
record ServerConfig(
        String name,
        List<String> command,
        Map<String, String> env,
        String url,
        Map<String, String> headers,
        Duration limit) {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(?:env:)?(\\w+)(?::-([^}]*))?}");
    private static final int DEFAULT_SECONDS = 60;

    /** Fields that other agents put here are passed over, so an entry can be pasted in as it is. */
    static ServerConfig of(String name, JsonNode json, Settings settings) throws ToolException {
        if (json.path("command").isTextual() == json.path("url").isTextual()
                || (json.has("args") && !json.path("args").isArray())) {
            throw new ToolException("It needs either a \"command\", with a list of \"args\", or a \"url\".");
        }
        if (json.path("type").asText().equals("sse")) {
            throw new ToolException("The old SSE transport is not supported. Use the server's streamable HTTP URL.");
        }
        List<String> command = new ArrayList<>();
        for (JsonNode word : Stream.concat(
                        Stream.ofNullable(json.get("command")),
                        json.path("args").valueStream())
                .toList()) {
            command.add(expand(word, settings));
        }
        String url = expand(json.path("url"), settings);
        if (json.has("url") && !url.matches("(?i)https?://\\S+")) {
            throw new ToolException("Its \"url\" must start with http:// or https://.");
        }
        return new ServerConfig(
                name,
                command,
                expandAll(json.path("env"), settings),
                url,
                expandAll(json.path("headers"), settings),
                Duration.ofSeconds(Math.max(1, json.path("timeout_seconds").asInt(DEFAULT_SECONDS))));
    }

    private static Map<String, String> expandAll(JsonNode object, Settings settings) throws ToolException {
        Map<String, String> all = new TreeMap<>();
        for (var entry : object.properties()) {
            all.put(entry.getKey(), expand(entry.getValue(), settings));
        }
        return all;
    }

    private static String expand(JsonNode text, Settings settings) throws ToolException {
        Matcher variable = VARIABLE.matcher(text.asText(""));
        StringBuilder expanded = new StringBuilder();
        while (variable.find()) {
            String value = settings.variable(variable.group(1))
                    .or(() -> Optional.ofNullable(variable.group(2)))
                    .orElseThrow(() -> new ToolException(variable.group(1)
                            + " is not set in the environment, or holds the model's key, which no server is given."));
            variable.appendReplacement(expanded, Matcher.quoteReplacement(value));
        }
        return variable.appendTail(expanded).toString();
    }
}
