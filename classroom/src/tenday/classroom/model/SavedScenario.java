package tenday.classroom.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.days.Checkout;
import tenday.process.Quoting;
import tenday.replay.Scenario;
import tenday.run.Stop;
import tenday.text.Json;

/** A folder that holds a run as a scripted scenario. */
record SavedScenario(Path folder) {

    private static final List<String> MISSING = List.of("No such file", "does not exist");
    private static final Pattern READS = Pattern.compile("(?s)(ls|cat|head|tail|grep|find)\\b.*");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\d._]{1,60}");

    static SavedScenario inNewFolder(Path folder) throws Stop, IOException {
        Checkout.requireNewOrEmpty(folder);
        return new SavedScenario(Files.createDirectories(folder));
    }

    void write(PlayedRun played) throws IOException {
        List<PlayedRun.Step> run = played.steps();
        String task = run.get(0).request().task();
        ObjectNode scenario = Json.object()
                .put("version", 1)
                .put("task", task.isBlank() ? "(no task)" : task)
                .put("expect", played.answer().isPresent() ? "done" : Scenario.NO_ANSWER);
        scenario.putObject("origin").put("kind", "scripted");
        ObjectNode stubs = Json.object();
        for (int i = 0; i < run.size(); i++) {
            stubs.withArray("mappings").add(stub(run.get(i), i + 1));
        }
        if (played.answer().isEmpty()) { // An agent that asks once more must get a reply that ends it.
            ChatReply end = ChatReply.error(400, "no_model", "The person who played the model stopped here.");
            stubs.withArray("mappings")
                    .add(stub(new PlayedRun.Step(new ChatRequest(Json.object()), end), run.size() + 1));
        }
        Files.createDirectories(folder.resolve("workspace"));
        Files.createDirectories(folder.resolve("mappings"));
        Files.write(folder.resolve("mappings/steps.json"), (stubs.toPrettyString() + "\n").getBytes(UTF_8));
        Files.write(folder.resolve("scenario.json"), (scenario.toPrettyString() + "\n").getBytes(UTF_8));
    }

    private static ObjectNode stub(PlayedRun.Step step, int number) {
        ObjectNode stub = Json.object()
                .put("scenarioName", "played")
                .put("requiredScenarioState", number == 1 ? "Started" : "step " + number)
                .put("newScenarioState", "step " + (number + 1));
        ObjectNode request = stub.putObject("request").put("method", "POST").put("urlPath", "/v1/chat/completions");
        step.request().messages().stream()
                .flatMap(message -> ChatCall.allIn(message).stream())
                .reduce((earlier, later) -> later)
                .filter(call -> call.id().matches("call_\\d+"))
                .ifPresent(call -> expectResult(
                        call, step.request().resultOf(call.id()).orElse(""), request.putArray("bodyPatterns")));
        ObjectNode response = stub.putObject("response");
        if (step.reply().status() == 0) {
            response.put("fault", "CONNECTION_RESET_BY_PEER");
        } else {
            ObjectNode headers = response.put("status", step.reply().status())
                    .putObject("headers")
                    .put("Content-Type", "application/json");
            step.reply().headers().forEach(headers::put);
            response.set("jsonBody", step.reply().body());
        }
        return stub;
    }

    /**
     * What a command prints can differ from run to run, and from agent to agent. So the stub asks only for signs that the
     * files are there: the longest word of what was read, and no new complaint about a missing file.
     */
    private static void expectResult(ChatCall call, String result, ArrayNode patterns) {
        String message = "$.messages[?(@.tool_call_id == '" + call.id() + "')]";
        patterns.addObject().put("matchesJsonPath", message);
        if (result.startsWith("Error") || MISSING.stream().anyMatch(result::contains)) {
            return;
        }
        MISSING.forEach(words -> patterns.addObject()
                .putObject("matchesJsonPath")
                .put("expression", message + ".content")
                .put("doesNotContain", words));
        if (call.name().equals("read_file")
                || READS.matcher(Json.parse(call.arguments()).path("command").asText())
                        .matches()) {
            WORD.matcher(result.replaceAll("\\[[^]\n]*]", "")) // An agent puts its own remarks in brackets.
                    .results()
                    .map(MatchResult::group)
                    .max(Comparator.comparing(String::length))
                    .ifPresent(word -> patterns.addObject()
                            .putObject("matchesJsonPath")
                            .put("expression", message + ".content")
                            .put("contains", word));
        }
    }

    String howToPlay() {
        return "The run is saved in " + folder
                + ". Put the files that it starts with into its workspace folder, and play it with:\n"
                + "./jbang classroom/Course.java try DAY --demo " + Quoting.quote(folder.toString());
    }
}
