package tenday.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.files.Workspace;
import tenday.loop.ToolException;
import tenday.process.FileNames;
import tenday.settings.Settings;

/** One entry under "mcpServers": a command to start, or a URL. */
record ServerConfig(
        String name,
        List<String> command,
        Map<String, String> env,
        Path folder,
        String url,
        Map<String, String> headers,
        Duration limit) {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(?:env:)?(\\w+)(?::-([^}]*))?}");
    private static final int DEFAULT_SECONDS = 60;

    private static final Set<String> FIELDS =
            Set.of("type", "command", "args", "env", "cwd", "url", "headers", "timeout_seconds", "disabled");

    /** Other agents put more here. It costs only a warning, so that an entry can be pasted in as it is. */
    static List<String> unusedFields(JsonNode json) {
        return json.propertyStream()
                .map(Map.Entry::getKey)
                .filter(field -> !FIELDS.contains(field))
                .toList();
    }

    static ServerConfig of(String name, JsonNode json, Settings settings, Workspace workspace) throws ToolException {
        Function<String, Optional<String>> variables = variable -> variable.equals("workspaceFolder")
                ? Optional.of(FileNames.spell(workspace.root()))
                : settings.variable(variable);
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
            command.add(expand(word, variables));
        }
        String url = expand(json.path("url"), variables);
        if (json.has("url") && !url.matches("(?i)https?://\\S+")) {
            throw new ToolException("Its \"url\" must start with http:// or https://.");
        }
        String cwd = expand(json.path("cwd"), variables);
        Path folder = cwd.isEmpty() ? workspace.root() : workspace.asWritten(cwd);
        if (!Files.isDirectory(folder)) {
            throw new ToolException("Its \"cwd\" is " + cwd + ", which is not a folder.");
        }
        return new ServerConfig(
                name,
                command,
                expandAll(json.path("env"), variables),
                folder,
                url,
                expandAll(json.path("headers"), variables),
                Duration.ofSeconds(Math.max(1, json.path("timeout_seconds").asInt(DEFAULT_SECONDS))));
    }

    private static Map<String, String> expandAll(JsonNode object, Function<String, Optional<String>> variables)
            throws ToolException {
        Map<String, String> all = new TreeMap<>();
        for (var entry : object.properties()) {
            all.put(entry.getKey(), expand(entry.getValue(), variables));
        }
        return all;
    }

    private static String expand(JsonNode text, Function<String, Optional<String>> variables) throws ToolException {
        Matcher variable = VARIABLE.matcher(text.asText(""));
        StringBuilder expanded = new StringBuilder();
        while (variable.find()) {
            String value = variables
                    .apply(variable.group(1))
                    .or(() -> Optional.ofNullable(variable.group(2)))
                    .orElseThrow(() -> new ToolException(variable.group(1)
                            + " is not set in the environment, or holds the model's key, which no server is given."));
            variable.appendReplacement(expanded, Matcher.quoteReplacement(value));
        }
        return variable.appendTail(expanded).toString();
    }
}
