package tenday.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsConsoleTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, sun.stderr.encoding, cp850, IBM850",
        "Windows 11, stderr.encoding, ms936, x-mswin-936",
        "Windows 11, stderr.encoding, UTF-8, UTF-8",
        "Windows 11, stderr.encoding, GBK, none",
        "Windows 11, sun.stdout.encoding, cp850, none",
        "Linux, sun.stderr.encoding, ANSI_X3.4-1968, none"
    })
    void onlyAConsoleHasACodePage(String system, String property, String value, String expected) {
        Properties java = new Properties();
        java.putAll(Map.of("os.name", system, "native.encoding", "GBK", property, value));
        assertThat(WindowsConsole.of("stderr", java).map(Charset::name).orElse("none"))
                .isEqualTo(expected);
    }
}
