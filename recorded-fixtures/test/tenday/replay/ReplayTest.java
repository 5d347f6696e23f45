package tenday.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    static final String TASK = "{\"role\": \"user\", \"content\": \"Run Total.java\"}";
    static final String CALL = "{\"role\": \"assistant\", \"tool_calls\": [{\"id\": \"call_1\"}]}";

    private static String result(String id, String text) {
        return "{\"role\": \"tool\", \"tool_call_id\": \"%s\", \"content\": \"%s\"}".formatted(id, text);
    }

    private static HttpResponse<String> post(String baseUrl, String... messages) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(baseUrl + "/chat/completions"))
                .version(HttpClient.Version.HTTP_1_1)
                .POST(HttpRequest.BodyPublishers.ofString("{\"messages\": [" + String.join(",", messages) + "]}"));
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void theRightResultGetsTheNextReplyWithTokensCounted() throws Exception {
        try (Replay replay = Replay.start("day01/typo")) {
            post(replay.baseUrl(), TASK);
            String body = post(
                            replay.baseUrl(), TASK, CALL, result("call_1", "javaa: command not found, exit code 127"))
                    .body();

            JsonNode reply = new ObjectMapper().readTree(body);
            assertThat(reply.at("/choices/0/message/content").asText()).isEqualTo("I misspelt java.");
            assertThat(reply.at("/usage/prompt_tokens_details/cached_tokens").asInt())
                    .isPositive()
                    .isLessThan(reply.at("/usage/prompt_tokens").asInt());
            assertThat(replay.mismatch()).isEmpty();
        }
    }

    @Test
    void aWrongResultNamesTheStepWhatWasExpectedAndWhatCame() throws Exception {
        try (Replay replay = Replay.start("day01/typo")) {
            post(replay.baseUrl(), TASK);

            assertThat(post(replay.baseUrl(), TASK, CALL, result("call_1", "all is well"))
                            .statusCode())
                    .isEqualTo(404);
            assertThat(replay.mismatch()).hasValue("""
                    The run left its script at step 2.
                      expected: a result for call_1 that has "javaa: command not found"
                      came:     call_1: "all is well\"""");
        }
    }

    @Test
    void unpairedCallsAndResultsAreRejected() throws Exception {
        String paired = result("call_1", "x");
        try (Replay replay = Replay.start("day01/typo")) {
            for (String rest :
                    List.of(CALL, paired, CALL + "," + TASK + "," + paired, CALL + "," + paired + "," + paired)) {
                assertThat(post(replay.baseUrl(), TASK, rest).statusCode())
                        .as(rest)
                        .isEqualTo(400);
            }
            assertThat(replay.mismatch().orElseThrow()).contains("step 1", "not a waiting call");
        }
    }

    @Test
    void theWorkspaceIsACopyThatIsDeletedAfterwards() throws Exception {
        Path workspace;
        try (Replay replay = Replay.start("day01/typo")) {
            workspace = replay.workspace();
            assertThat(workspace.resolve("Total.java"))
                    .hasSameTextualContentAs(Path.of("day01/typo/workspace/Total.java"));
        }
        assertThat(workspace.getParent()).doesNotExist();
    }

    @Test
    void aStockWireMockServesTheSameFolder() throws Exception {
        var stock = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .usingFilesUnderDirectory("day01/typo"));
        stock.start();
        try {
            assertThat(post("http://127.0.0.1:" + stock.port() + "/v1", TASK).body())
                    .contains("javaa Total.java");
        } finally {
            stock.stop();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {                                                              | not valid JSON
            {"version": 2}                                                 | "version": 1
            {"version": 1, "origin": {"kind": "real"}}                     | "scripted" or "recorded"
            {"version": 1, "origin": {"kind": "recorded"}}                 | origin.model
            {"version": 1, "origin": {"kind": "scripted"}, "expect": "done"} | needs a text in task
            """)
    void aBrokenScenarioFileIsExplained(String json, String advice, @TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("scenario.json"), json);

        assertThatThrownBy(() -> Replay.start(folder.toString()))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(advice);
    }

    @Test
    void aBrokenMappingIsExplained(@TempDir Path folder) throws Exception {
        Files.copy(Path.of("day01/typo/scenario.json"), folder.resolve("scenario.json"));
        Files.writeString(Files.createDirectory(folder.resolve("mappings")).resolve("01.json"), "{\"request\": ");

        assertThatThrownBy(() -> Replay.start(folder.toString()))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("01.json");
    }
}
