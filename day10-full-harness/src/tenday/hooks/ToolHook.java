package tenday.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.permissions.SettingsFile;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.HeadAndTail;
import tenday.shell.Shell;
import tenday.text.Json;
import tenday.trust.Extensions;

/** One entry under "hooks". docs/extending.md has the format. */
record ToolHook(boolean before, List<String> tools, String command, Duration limit, Shell shell) {

    static List<ToolHook> in(Extensions.Source source, Shell shell) throws Stop {
        JsonNode section = source.settings().path("hooks");
        SettingsFile.requireOnly(
                List.of("before", "after"), Extensions.CLAUDE_HOOKS, section, source.file(), "\"hooks\"");
        List<ToolHook> hooks = new ArrayList<>();
        for (var moment : section.properties()) {
            if (Extensions.CLAUDE_HOOKS.contains(moment.getKey())) {
                continue; // The user has been warned.
            }
            require(moment.getValue().isArray(), source, "\"" + moment.getKey() + "\" must be a list");
            for (JsonNode hook : moment.getValue()) {
                SettingsFile.requireOnly(List.of("tool", "command", "timeout_seconds"), hook, source.file(), "a hook");
                String tools = hook.path("tool").asText("*").strip();
                int seconds = hook.has("timeout_seconds")
                        ? hook.path("timeout_seconds").intValue()
                        : 60;
                JsonNode command = hook.path("command");
                require(command.isTextual() && !command.asText().isBlank(), source, "a hook needs a \"command\"");
                require(tools.matches("[\\w*|, -]+"), source, "a hook's \"tool\" takes only names, * and |");
                require(seconds > 0, source, "a hook's \"timeout_seconds\" must be a number above 0, without quotes");
                hooks.add(new ToolHook(
                        moment.getKey().equals("before"),
                        List.of(tools.split("[|, ]+")),
                        command.asText(),
                        Duration.ofSeconds(seconds),
                        shell));
            }
        }
        return hooks;
    }

    private static void require(boolean holds, Extensions.Source source, String rule) throws Stop {
        if (!holds) {
            throw Stop.usage(
                    source.file() + ": " + rule
                            + ". Write hooks as {\"after\": [{\"tool\": \"edit_file|write_file\", \"command\": \"…\", \"timeout_seconds\": 60}]}.");
        }
    }

    boolean covers(String tool) {
        return tools.stream().anyMatch(pattern -> tool.matches("(?i)" + pattern.replace("*", ".*")));
    }

    /** The call comes as JSON on standard input. All that the model wrote is quoted, so none of it is ever run. */
    Command run(ToolCall call, Optional<Message.Result> result) throws IOException, Stop, InterruptedException {
        ObjectNode input = Json.object().put("tool", call.name()).set("arguments", call.json());
        result.ifPresent(known -> input.put("result", known.text()).put("failed", known.failed()));
        String path = call.json().path("path").asText("").replace("\0", "");
        String script = "export TOOL_NAME=%s TOOL_PATH=%s\neval %s <<<%s"
                .formatted(
                        Quoting.quote(call.name()),
                        Quoting.quote(path),
                        Quoting.quote(command),
                        Quoting.quote(input.toString()));
        return Command.run(shell, script, limit, new HeadAndTail());
    }
}
