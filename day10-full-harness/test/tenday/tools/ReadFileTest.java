package tenday.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.testing.Machine;
import tenday.testing.UnguardedTest;

class ReadFileTest extends UnguardedTest {
    @Test
    void numbersLinesAndSaysHowToGoOn() throws Exception {
        write("f", "\uFEFFa\r\nb\r\n\r\nd");
        write("empty", "");

        assertThat(agent.result("read_file", Map.of("path", "f", "limit", 2)))
                .isEqualTo("1\ta\n2\tb\n[there is more: go on with offset=3]");
        assertThat(agent.result("read_file", Map.of("path", "f", "offset", 3, "limit", 1e12)))
                .isEqualTo("3\t\n4\td");
        assertThat(agent.result("read_file", Map.of("path", "f", "offset", 5))).contains("has only 4 lines");
        assertThat(agent.result("read_file", Map.of("path", "empty"))).isEqualTo("[the file is empty]");
    }

    @Test
    void aPageIsBoundedWhateverTheLimit() throws Exception {
        write("f", ("a" + "🍵".repeat(1_500) + "\n").repeat(100));

        assertThat(agent.result("read_file", Map.of("path", "f", "limit", 100)))
                .hasSizeLessThan(27_000)
                .contains("🍵… [line cut")
                .endsWith("offset=13]");
    }

    @ParameterizedTest
    @CsvSource({"fifo, is a pipe", "/dev/zero, or device", "binary, is binary", "., is a folder", "loop, symbolic links"
    })
    void everyFileToolRefusesWhatIsNotText(String path, String why) throws Exception {
        if (path.startsWith("/dev/")) {
            Machine.needsUnix("devices among its files");
            writeInHome("settings.json", "{\"permissions\": {\"allow\": [\"read(/dev/zero)\", \"write(/dev/zero)\"]}}");
        }
        sh(Map.of("fifo", "mkfifo fifo", "loop", "ln -s loop loop").getOrDefault(path, "printf 'a\\0b' > binary"));

        assertThat(agent.result("read_file", Map.of("path", path))).contains(why);
        assertThat(agent.result("edit_file", Map.of("path", path, "old_text", "a", "new_text", "b")))
                .contains(why);
        if (!path.equals(".")) {
            assertThat(agent.result("search", Map.of("path", path, "pattern", "a")))
                    .contains(why);
        }
        if (!path.startsWith("/")) {
            assertThat(agent.result("write_file", Map.of("path", path, "content", "")))
                    .contains(why);
        }
    }
}
