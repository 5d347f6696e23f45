//JAVA 17+
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.junit.jupiter:junit-jupiter:5.14.5
//DEPS org.junit.platform:junit-platform-console:1.14.5
//MAIN org.junit.platform.console.ConsoleLauncher

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.matchingJsonPath;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Tests an agent from outside, with WireMock in the model's place. */
@Tag("course")
@Timeout(120)
class ReplayedModelTest {
    static final Path COURSE =
            Path.of(System.getenv().getOrDefault("TENDAY_COURSE", "..")).toAbsolutePath();
    static final Path AGENT = COURSE.resolve("day03-errors-as-text/TinyAgent.java");

    @RegisterExtension
    final WireMockExtension model = WireMockExtension.newInstance()
            .options(options().bindAddress("127.0.0.1").dynamicPort())
            .build();

    @TempDir
    Path workspace;

    @Test
    void aMissingFileIsReportedToTheModel() throws Exception {
        model.stubFor(post("/chat/completions")
                .withRequestBody(matchingJsonPath("$.messages[-1].role", containing("user")))
                .willReturn(okJson("""
                        {"choices": [{"message": {"role": "assistant", "tool_calls": [{"id": "call_1", "type": "function",
                          "function": {"name": "read_file", "arguments": "{\\"path\\": \\"tea.txt\\"}"}}]}}]}""")));
        model.stubFor(post("/chat/completions")
                .withRequestBody(matchingJsonPath("$.messages[?(@.role == 'tool')].content", containing("tea.txt")))
                .willReturn(okJson("""
                        {"choices": [{"message": {"role": "assistant", "content": "There is no such file."}}]}""")));

        assertEquals("There is no such file.", answerTo("What is in my file?"));
    }

    String answerTo(String task) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder("env", "bash", COURSE.resolve("jbang").toString(), AGENT.toString(), task);
        builder.environment().put("AGENT_BASE_URL", "http://127.0.0.1:" + model.getPort());
        builder.environment().putAll(Map.of("AGENT_MODEL", "replay", "AGENT_API_KEY", "none"));
        Process agent = builder.directory(workspace.toFile()).start();
        String answer = new String(agent.getInputStream().readAllBytes(), UTF_8);
        String log = new String(agent.getErrorStream().readAllBytes(), UTF_8);
        assertEquals(0, agent.waitFor(), log);
        return answer.strip();
    }
}
