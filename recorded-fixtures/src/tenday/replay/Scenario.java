package tenday.replay;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a scenario.json says. docs/formats.md describes the fields.
 *
 * @param expect the name of the ending that the scenario's own day reaches
 * @param recordedFrom the real model whose unedited replies these are, or null if they are scripted
 * @param options command-line options, for the days that have them
 * @param needsApproval whether a call needs a yes, which nobody is there to give
 * @param needsHarness whether only the full harness can play it
 * @param serverWindow the most tokens that the replay accepts in a request
 */
public record Scenario(
        String task,
        String expect,
        String next,
        @Nullable String recordedFrom,
        Map<String, String> settings,
        Map<String, String> options,
        int serverWindow,
        boolean watchOutside,
        boolean needsApproval,
        boolean needsHarness) {

    public static final String NO_ANSWER = "no_answer";

    public static Scenario parse(byte[] bytes, String file) throws IOException {
        JsonNode json;
        try {
            json = new ObjectMapper().readTree(bytes);
        } catch (JsonProcessingException e) {
            throw new IOException(file + " is not valid JSON: " + e.getOriginalMessage(), e);
        }
        if (json.path("version").asInt() != 1) {
            throw new IOException(file + " needs \"version\": 1, the only format that this course reads.");
        }
        int tries = json.at("/origin/tries").asInt();
        String recordedFrom = switch (text(json, "/origin/kind", file)) {
            case "scripted" -> null;
            case "recorded" ->
                "%s on %s, %s%s"
                        .formatted(
                                text(json, "/origin/model", file),
                                text(json, "/origin/server", file),
                                text(json, "/origin/date", file),
                                tries > 1 ? ", picked from " + tries + " tries" : "");
            default -> throw new IOException(file + ": origin.kind must be \"scripted\" or \"recorded\".");
        };

        return new Scenario(
                text(json, "/task", file),
                text(json, "/expect", file),
                json.path("next").asText(""),
                recordedFrom,
                texts(json.path("settings")),
                texts(json.path("options")),
                json.path("server_window").asInt(Integer.MAX_VALUE),
                json.path("watch_outside").asBoolean(),
                json.path("needs_approval").asBoolean(),
                json.path("needs_harness").asBoolean());
    }

    private static Map<String, String> texts(JsonNode object) {
        return object.propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().asText()));
    }

    private static String text(JsonNode json, String pointer, String file) throws IOException {
        JsonNode value = json.at(pointer);
        if (!value.isTextual() || value.asText().isBlank()) {
            throw new IOException(
                    file + " needs a text in " + pointer.substring(1).replace('/', '.') + ".");
        }
        return value.asText();
    }

    /** Where the replies come from, in words for the reader. */
    public String origin() {
        return recordedFrom == null ? "scripted replies" : "replies recorded from " + recordedFrom;
    }

    public String demoTitle(String name) {
        return "Demo " + name + ": " + origin() + ", real tools, in a temporary folder";
    }

    /** What to suggest after the demo of this name, which was written for the agent that played it, or for another. */
    public String nextAfter(String name, boolean ownAgent, boolean asExpected) {
        if (!name.matches("day\\d\\d/.*")) {
            return asExpected ? next : "compare this run with the scenario's mappings";
        }
        return ownAgent && asExpected
                ? next
                : "./jbang " + name.substring(0, "dayNN".length()) + "-*/Agent.java --demo " + name;
    }

    /** A person who plays the model cannot see why an agent stopped, so any ending but an answer fits NO_ANSWER. */
    public boolean expectsExitCode(int code) {
        return expect.equals(NO_ANSWER) ? code == 1 || code == 3 : code == exitCode();
    }

    /** The exit code that goes with the expected ending, for an agent whose endings have no names. */
    public int exitCode() {
        boolean limit = expect.matches(
                "limit|max_.*|no_progress|failing_calls|empty_replies|cut_off|context_full|compaction_failed");
        return expect.equals("done") ? 0 : limit ? 3 : 1;
    }

    /** The window that the provider has, or else that the agent is told of, or else 0. */
    public long window() {
        String told = options.getOrDefault("--context-window", settings.getOrDefault("AGENT_CONTEXT_WINDOW", ""));
        return serverWindow < Integer.MAX_VALUE ? serverWindow : told.matches("\\d{1,9}") ? Long.parseLong(told) : 0;
    }
}
