package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThatIOException;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewCodeTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "public class TinyAgent {\n", "public class TinyAgent {\n\ta;\n}\n"})
    void anUnformattedFileIsRefusedWithTheFix(String source, @TempDir Path course) throws Exception {
        Path day = Files.createDirectory(course.resolve("day01-a"));
        Files.writeString(day.resolve("TinyAgent.java"), source);

        assertThatIOException().isThrownBy(() -> NewCode.of(day)).withMessageContaining("spotless:apply");
    }
}
