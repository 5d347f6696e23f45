package tenday.testing;

import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.WireMockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One run of TinyAgent.java as a process, with WireMock in the model's place. It does what day 1's test does by hand.
 *
 * @param answer what the agent wrote to standard output
 * @param log what it wrote to standard error
 * @param requests the bodies that it sent, oldest first
 */
public record ReplayedRun(int exitCode, String answer, String log, List<JsonNode> requests, Path workspace) {
    private static final Path FIXTURES = Path.of(System.getProperty("fixtures", "../recorded-fixtures"));
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Plays a copy of a scenario, such as "day04/hours", in this folder. */
    public static ReplayedRun of(String name, Path folder, String... options) throws Exception {
        copy(FIXTURES.resolve(name), folder);
        JsonNode scenario = JSON.readTree(folder.resolve("scenario.json").toFile());
        var model = new WireMockServer(
                options().bindAddress("127.0.0.1").dynamicPort().usingFilesUnderDirectory(folder.toString()));
        model.start();
        try {
            int exitCode = runAgent(scenario, model.port(), folder, List.of(options));
            assertThat(model.findAllUnmatchedRequests())
                    .as("Requests that the scenario has no reply for")
                    .isEmpty();
            List<JsonNode> requests = new ArrayList<>();
            for (var event : model.getAllServeEvents()) { // The newest comes first.
                requests.add(0, JSON.readTree(event.getRequest().getBody()));
            }
            String answer = Files.readString(folder.resolve("out")).strip();
            return new ReplayedRun(
                    exitCode, answer, Files.readString(folder.resolve("err")), requests, folder.resolve("workspace"));
        } finally {
            model.stop();
        }
    }

    private static int runAgent(JsonNode scenario, int port, Path folder, List<String> options) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var builder = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"));
        builder.command().add("TinyAgent");
        builder.command().addAll(options);
        builder.command().add(scenario.path("task").asText());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("AGENT_"));
        environment.put("AGENT_BASE_URL", "http://127.0.0.1:" + port + "/v1");
        environment.put("AGENT_MODEL", "replay");
        environment.put("AGENT_MODE", "auto"); // Nobody is there to ask. From day 6, --mode overrides it.
        environment.put("AGENT_HOME", folder.resolve("home").toString());
        for (var setting : scenario.path("settings").properties()) {
            environment.put(setting.getKey(), setting.getValue().asText());
        }
        Process agent = builder.directory(
                        Files.createDirectories(folder.resolve("workspace")).toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
        try {
            return agent.waitFor();
        } finally {
            agent.destroyForcibly();
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    /** The text of each message of this role in the last request. */
    public List<String> sent(String role) {
        return requests.get(requests.size() - 1)
                .path("messages")
                .valueStream()
                .filter(message -> message.path("role").asText().equals(role))
                .map(message -> message.path("content").asText())
                .toList();
    }
}
