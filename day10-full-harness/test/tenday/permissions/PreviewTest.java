package tenday.permissions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.console.Screen;
import tenday.files.Workspace;
import tenday.loop.ToolCall;
import tenday.text.Json;
import tenday.text.Keys;

class PreviewTest {
    @TempDir
    Path folder;

    private List<String> shownForWriting(String before, String after) throws Exception {
        Files.writeString(folder.resolve("data.txt"), before);
        String arguments =
                Json.object().put("path", "data.txt").put("content", after).toString();
        var shown = new ByteArrayOutputStream();
        Preview.show(
                new ToolCall("1", "write_file", arguments, false, ""),
                Optional.empty(),
                new Workspace(folder, "/home/nobody"),
                new Screen(new PrintStream(shown, true, UTF_8), false, Keys.NONE));
        return shown.toString(UTF_8).lines().map(String::strip).toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {20_000, Diff.MAX_LINES + 1})
    void whatCostsTooMuchToCompareIsShownWhole(int lines) throws Exception {
        List<String> shown = shownForWriting("same\n" + "x\n".repeat(lines), "same\nnew\n");

        assertThat(shown.subList(0, 3)).containsExactly("data.txt", "-same", "-x");
        assertThat(shown.subList(lines + 1, shown.size())).containsExactly("-x", "+same", "+new");
    }

    @Test
    void aSmallChangeToALongFileIsStillADiff() throws Exception {
        String rest = "x\n".repeat(100_000);

        assertThat(shownForWriting("old\n" + rest, "new\n" + rest))
                .containsExactly("data.txt", "@@ -1,4 +1,4 @@", "-old", "+new", "x", "x", "x");
    }

    @Test
    void oldContentIsShownUpToItsLimit() throws Exception {
        String largest = "x".repeat(512 * 1024);

        assertThat(shownForWriting(largest, "new")).contains("-" + largest, "+new");
        assertThat(shownForWriting(largest + "x", "new"))
                .startsWith("data.txt (whatever is there now is not shown)")
                .endsWith("+new");
    }

    @Test
    void aCommandIsShownWithItsOtherArguments() {
        var shown = new ByteArrayOutputStream();
        Preview.show(
                new ToolCall("1", "bash", "{\"command\": \"make\", \"timeout_seconds\": 900}", false, ""),
                Optional.empty(),
                new Workspace(folder, "/home/nobody"),
                new Screen(new PrintStream(shown, true, UTF_8), false, Keys.NONE));
        assertThat(shown.toString(UTF_8).lines().map(String::strip)).containsExactly("$ make", "timeout_seconds: 900");
    }
}
