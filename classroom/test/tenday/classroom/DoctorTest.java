package tenday.classroom;

import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.github.tomakehurst.wiremock.WireMockServer;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.console.Console;
import tenday.console.Screen;
import tenday.days.Checkout;
import tenday.text.Keys;

class DoctorTest {
    @TempDir
    Path home;

    private String examine(String path) throws Exception {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        Screen screen = new Screen(new PrintStream(shown, true, UTF_8), false, Keys.NONE);
        boolean healthy = new Doctor(
                        Checkout.around(Path.of("")),
                        Map.of("PATH", path, "AGENT_HOME", home.toString(), "AGENT_MODEL", "mine"),
                        new Console(screen, screen))
                .examine();
        return shown.toString(UTF_8) + healthy;
    }

    @Test
    void settingsAreShownWithTheirSourcesAndABadOneIsOnlyANote() throws Exception {
        Files.writeString(
                home.resolve(".env"),
                "AGENT_MODEL=other\nAGENT_API_KEY=tiny\nAGENT_BASE_URL=https://me:hunter2@example.invalid/v1?key=hush");
        assertThat(examine(System.getenv("PATH")))
                .contains(
                        "AGENT_MODEL=mine (environment)", "AGENT_MODEL=other (home .env, overridden)", "Only live runs")
                .doesNotContain("tiny", "hunter2", "hush")
                .endsWith("true");
    }

    @Test
    @Tag("slow")
    void aModelThatMakesNoCallFailsWithTheAgentsReason() throws Exception {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        Screen screen = new Screen(new PrintStream(shown, true, UTF_8), false, Keys.NONE);
        Checkout checkout = Checkout.around(Path.of(""));
        assumeTrue(checkout.days().size() > 1, "Day 1 cannot try a model.");
        WireMockServer server =
                new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());
        server.start();
        try {
            server.stubFor(post(anyUrl()).willReturn(okJson("""
                    {"choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": "Ten."}}]}""")));
            Map<String, String> environment = Map.of(
                    "AGENT_HOME",
                    home.toString(),
                    "AGENT_MODEL",
                    "mine",
                    "AGENT_BASE_URL",
                    "http://127.0.0.1:" + server.port());

            assertThat(new Doctor(checkout, environment, new Console(screen, screen)).tryModel())
                    .isFalse();
        } finally {
            server.stop();
        }
        assertThat(shown.toString(UTF_8)).contains("FAIL    model", "trained to call tools");
    }

    @Test
    void aMissingShellFailsWithItsFix() throws Exception {
        assertThat(examine(home.toString()))
                .contains("FAIL    shell", "Install it", "note    git", "note    sandbox")
                .endsWith("false");
    }
}
