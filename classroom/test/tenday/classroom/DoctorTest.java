package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.console.Console;
import tenday.console.Screen;
import tenday.settings.Keys;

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
    void aMissingShellFailsWithItsFix() throws Exception {
        assertThat(examine(home.toString()))
                .contains("FAIL    shell", "Install it", "note    git", "note    sandbox")
                .endsWith("false");
    }
}
