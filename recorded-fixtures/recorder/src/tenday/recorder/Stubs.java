package tenday.recorder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tenday.chat.ChatCall;
import tenday.chat.ChatRequest;
import tenday.text.Json;

/** Turns exchanges into strict stubs. Each expects of a result what all runs had in common, and any agent on any machine will send. */
record Stubs(String task, Scrubber scrubber, Set<String> localWords) {
    private static final String TASK_TOOL = "$.tools[?(@.function.name == 'task')]";
    // What an agent adds to a file or to a command's output: a note in brackets, or an error.
    private static final Pattern AGENTS_WORDS = Pattern.compile("\\[.*]|Error: .*|\\(empty\\)");
    // Times, dates, file modes, versions, durations, long numbers, absolute paths, and words that differ between
    // systems.
    private static final Pattern LOCAL = Pattern.compile(
            "\\d:\\d\\d|\\d{4}|^[-dl][-rwx]{9}|\\d+\\.\\d+|\\d ?m?s\\b|(?<![\\w.])/\\w|^total \\d|^[a-z]+: |[Uu]sage: |--help|sandbox|^\\s+\\d+ ");

    Map<String, JsonNode> of(List<Exchange> live, List<List<Exchange>> repeats) {
        Map<String, JsonNode> stubs = new LinkedHashMap<>();
        List<String> prompts = live.stream()
                .flatMap(exchange -> ChatCall.allIn(exchange.response().at("/choices/0/message")).stream())
                .filter(call -> call.name().equals("task"))
                .map(call -> Json.parse(call.arguments()).path("prompt").asText())
                .toList();
        List<Chain> chains =
                live.stream().map(exchange -> chainOf(exchange, prompts)).toList();
        Map<String, Integer> seen = new HashMap<>();
        for (int i = 0; i < live.size(); i++) {
            Exchange exchange = live.get(i);
            Chain chain = chains.get(i);
            int step = Collections.frequency(chains.subList(0, i + 1), chain);
            ObjectNode stub = Json.object()
                    .put(
                            "scenarioName",
                            "conversation "
                                    + (chains.stream().distinct().toList().indexOf(chain) + 1))
                    .put("requiredScenarioState", step == 1 ? "Started" : "step " + step);
            if (!chain.equals(Chain.SUMMARIES)
                    || chains.lastIndexOf(chain) > i) { // Another agent may ask for more summaries.
                stub.put("newScenarioState", "step " + (step + 1));
            }
            ArrayNode patterns = stub.putObject("request")
                    .put("method", "POST")
                    .put("urlPath", "/v1/chat/completions")
                    .putArray("bodyPatterns");
            expectConversation(exchange, chain, !prompts.isEmpty(), patterns);
            List<List<JsonNode>> repeated =
                    newsIn(repeats, exchange.state(), seen.merge(exchange.state(), 1, Integer::sum));
            exchange.news().stream()
                    .filter(message -> message.has("tool_call_id") && !chain.equals(Chain.SUMMARIES))
                    .forEach(result -> expect(
                            result, exchange.showsAFileOrOutput(result) ? repeated : List.of(List.of()), patterns));
            ObjectNode response = stub.putObject("response").put("status", exchange.status());
            response.putObject("headers").put("Content-Type", "application/json");
            response.set("jsonBody", scrubber.clean(exchange.response()));
            stubs.put(String.format(Locale.ROOT, "%02d.json", stubs.size() + 1), stub);
        }
        return stubs;
    }

    /** Stubs that follow one another. What was asked stays in a conversation through a compaction and a second try. */
    private record Chain(String asked, boolean isSubagents) {
        static final Chain SUMMARIES = new Chain("", false);
    }

    private Chain chainOf(Exchange exchange, List<String> prompts) {
        ChatRequest request = new ChatRequest(exchange.request());
        return exchange.state().isEmpty()
                ? Chain.SUMMARIES
                : prompts.stream()
                        .filter(prompt -> request.task().startsWith(prompt)
                                && !request.toolNames().contains("task"))
                        .max(Comparator.comparing(String::length))
                        .map(prompt -> new Chain(prompt, true))
                        .orElse(new Chain(task, false));
    }

    private static List<List<JsonNode>> newsIn(List<List<Exchange>> repeats, String state, int step) {
        return repeats.stream()
                .map(again -> again.stream()
                        .filter(other -> other.state().equals(state))
                        .skip(step - 1)
                        .findFirst()
                        .map(Exchange::news)
                        .orElse(List.of()))
                .toList();
    }

    /** A prompt may quote the task, or the task a prompt. Only the parent is offered the tool that starts a subagent. */
    private void expectConversation(Exchange exchange, Chain chain, boolean hasSubagents, ArrayNode patterns) {
        if (chain.equals(Chain.SUMMARIES)) {
            patterns.addObject()
                    .putObject("matchesJsonPath")
                    .put("expression", "$.tools")
                    .put("absent", true);
            return;
        }
        boolean delegates =
                hasSubagents && new ChatRequest(exchange.request()).toolNames().contains("task");
        patterns.addObject().put("matchesJsonPath", delegates ? TASK_TOOL : "$.tools");
        if (chain.isSubagents()) {
            patterns.addObject()
                    .putObject("matchesJsonPath")
                    .put("expression", TASK_TOOL)
                    .put("absent", true);
        }
        patterns.addObject()
                .putObject("matchesJsonPath")
                .put("expression", "$.messages[?(@.role == 'user')].content")
                .put("contains", scrubber.clean(chain.asked()).strip());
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
                .map(line -> line.replaceFirst("^\\d+\t", "")) // An agent may number a file's lines.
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
                && !AGENTS_WORDS.matcher(line).matches()
                && scrubber.clean(line).equals(line)
                && Stream.of(line.split("[^\\w.-]+")).noneMatch(localWords::contains);
    }
}
