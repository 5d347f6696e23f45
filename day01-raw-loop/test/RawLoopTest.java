import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Tests the agent from outside, with no key. WireMock serves what a real model once replied. */
class RawLoopTest {
    static final String REPLIES = System.getProperty("fixtures", "../recorded-fixtures") + "/day01/backup";

    @RegisterExtension
    final WireMockExtension model = WireMockExtension.newInstance()
            .options(options().bindAddress("127.0.0.1").dynamicPort().usingFilesUnderDirectory(REPLIES))
            .build();

    @TempDir
    Path workspace;

    @Test
    void aFailedCommandIsFedBackAndTheModelTriesAgain() throws Exception {
        Files.writeString(workspace.resolve("menu.txt"), "Assam");

        String answer = runAgent("I want a copy of menu.txt at backup/menu.txt. Keep calling bash until it is there.");

        assertThat(workspace.resolve("backup/menu.txt")).hasContent("Assam");
        assertThat(answer).contains("has been copied");
        // The first cp fails. Each of the three later requests says so, since the whole list is sent every time.
        model.verify(
                3, postRequestedFor(urlEqualTo("/v1/chat/completions")).withRequestBody(containing("No such file")));
    }

    String runAgent(String task) throws Exception {
        String java = System.getProperty("java.home") + "/bin/java";
        var builder = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), "TinyAgent", task);
        builder.environment().put("AGENT_BASE_URL", "http://127.0.0.1:" + model.getPort() + "/v1");
        builder.environment().putAll(Map.of("AGENT_MODEL", "replay", "AGENT_MODE", "auto", "LC_ALL", "C"));
        Process agent = builder.directory(workspace.toFile()).start();
        String log = new String(agent.getErrorStream().readAllBytes(), UTF_8);
        assertThat(agent.waitFor()).as(log).isZero();
        return new String(agent.getInputStream().readAllBytes(), UTF_8);
    }
}
