package tenday.recorder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tenday.text.Json;

/** Turns exchanges into strict stubs. Each expects of a result what all runs had in common, and any machine will print. */
record Stubs(Scrubber scrubber, Set<String> localWords) {
    // Times, dates, file modes, versions, durations, long numbers, absolute paths, and words that differ between
    // systems.
    private static final Pattern LOCAL = Pattern.compile(
            "\\d:\\d\\d|\\d{4}|^[-dl][-rwx]{9}|\\d+\\.\\d+|\\d ?m?s\\b|(?<![\\w.])/\\w|^total \\d|^[a-z]+: |[Uu]sage: |--help|sandbox|^\\s+\\d+ ");

    Map<String, JsonNode> of(List<Exchange> live, List<List<Exchange>> repeats) {
        Map<String, JsonNode> stubs = new LinkedHashMap<>();
        List<String> states = live.stream().map(Exchange::state).distinct().toList();
        Map<String, Integer> steps = new HashMap<>();
        for (Exchange exchange : live) {
            String state = exchange.state();
            int step = steps.merge(state, 1, Integer::sum);
            List<List<JsonNode>> repeated = repeats.stream()
                    .map(again -> again.stream()
                            .filter(other -> other.state().equals(state))
                            .skip(step - 1)
                            .findFirst()
                            .map(Exchange::news)
                            .orElse(List.of()))
                    .toList();

            ObjectNode stub = Json.object()
                    .put("scenarioName", "conversation " + (states.indexOf(state) + 1))
                    .put("requiredScenarioState", step == 1 ? "Started" : "step " + step)
                    .put("newScenarioState", "step " + (step + 1));
            ArrayNode patterns = stub.putObject("request")
                    .put("method", "POST")
                    .put("urlPath", "/v1/chat/completions")
                    .putArray("bodyPatterns");
            if (state.isEmpty()) {
                patterns.addObject()
                        .putObject("matchesJsonPath")
                        .put("expression", "$.tools")
                        .put("absent", true);
            } else {
                patterns.addObject().put("matchesJsonPath", "$.tools");
                patterns.addObject()
                        .putObject("matchesJsonPath")
                        .put("expression", "$.messages[1].content")
                        .put("equalTo", scrubber.clean(state));
                exchange.news().stream()
                        .filter(message -> message.has("tool_call_id"))
                        .forEach(result -> expect(result, repeated, patterns));
            }
            ObjectNode response = stub.putObject("response").put("status", exchange.status());
            response.putObject("headers").put("Content-Type", "application/json");
            response.set("jsonBody", scrubber.clean(exchange.response()));
            stubs.put(String.format(Locale.ROOT, "%02d.json", stubs.size() + 1), stub);
        }
        return stubs;
    }

    /** The first and the last steady line, in alphabetical order: that way the order of ls does not matter. */
    private void expect(JsonNode result, List<List<JsonNode>> repeated, ArrayNode patterns) {
        JsonNode id = result.path("tool_call_id");
        List<String> seenAgain = repeated.stream()
                .map(news -> news.stream()
                        .filter(other -> other.path("tool_call_id").equals(id))
                        .map(other -> other.path("content").asText())
                        .collect(Collectors.joining("\n")))
                .toList();
        List<String> steady = result.path("content")
                .asText()
                .lines()
                .filter(line -> seenAgain.stream().allMatch(again -> again.contains(line)))
                .filter(this::isSteady)
                .sorted()
                .toList();
        String path = "$.messages[?(@.tool_call_id == '" + id.asText().replaceAll("['\\\\]", "\\\\$0") + "')].content";
        if (steady.isEmpty()) {
            patterns.addObject().put("matchesJsonPath", path);
            return;
        }
        Stream.of(steady.get(0), steady.get(steady.size() - 1))
                .distinct()
                .forEach(line -> patterns.addObject()
                        .putObject("matchesJsonPath")
                        .put("expression", path)
                        .put("contains", line.strip()));
    }

    private boolean isSteady(String line) {
        return !line.isBlank()
                && line.length() <= 200
                && !LOCAL.matcher(line).find()
                && scrubber.clean(line).equals(line)
                && Stream.of(line.split("[^\\w.-]+")).noneMatch(localWords::contains);
    }
}
