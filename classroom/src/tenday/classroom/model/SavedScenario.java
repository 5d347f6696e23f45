package tenday.classroom.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tenday.days.Checkout;
import tenday.process.Quoting;
import tenday.run.Stop;
import tenday.text.Json;

/** A folder that holds a run as a scripted scenario. */
record SavedScenario(Path folder) {

    static SavedScenario inNewFolder(Path folder) throws Stop, IOException {
        if (Files.exists(folder)
                && !(Files.isDirectory(folder) && Checkout.list(folder).isEmpty())) {
            throw Stop.usage(folder + " already holds something. Name a new or empty folder.");
        }
        return new SavedScenario(Files.createDirectories(folder));
    }

    void write(List<WaitingRequests.Step> run) throws IOException {
        String task = run.get(0).request().task();
        ObjectNode scenario = Json.object()
                .put("version", 1)
                .put("task", task.isBlank() ? "(no task)" : task)
                .put("expect", "done");
        scenario.putObject("origin").put("kind", "scripted");
        ObjectNode stubs = Json.object();
        for (int i = 0; i < run.size(); i++) {
            stubs.withArray("mappings").add(stub(run.get(i), i + 1));
        }
        Files.createDirectories(folder.resolve("workspace"));
        Files.createDirectories(folder.resolve("mappings"));
        Files.write(folder.resolve("mappings/steps.json"), (stubs.toPrettyString() + "\n").getBytes(UTF_8));
        Files.write(folder.resolve("scenario.json"), (scenario.toPrettyString() + "\n").getBytes(UTF_8));
    }

    /** It asks only that the latest call has a result, since what a command prints can differ from run to run. */
    private static ObjectNode stub(WaitingRequests.Step step, int number) {
        ObjectNode stub = Json.object()
                .put("scenarioName", "played")
                .put("requiredScenarioState", number == 1 ? "Started" : "step " + number)
                .put("newScenarioState", "step " + (number + 1));
        ObjectNode request = stub.putObject("request").put("method", "POST").put("urlPath", "/v1/chat/completions");
        List<JsonNode> messages = step.request().messages();
        String id = messages.get(messages.size() - 1).path("tool_call_id").asText();
        if (id.matches("call_\\d+")) {
            request.putArray("bodyPatterns")
                    .addObject()
                    .put("matchesJsonPath", "$.messages[?(@.tool_call_id == '" + id + "')]");
        }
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

    String howToPlay() {
        return "The run is saved in " + folder
                + ". Put the files that it starts with into its workspace folder, and play it with:\n"
                + "./jbang classroom/Course.java try DAY --demo " + Quoting.quote(folder.toString());
    }
}
