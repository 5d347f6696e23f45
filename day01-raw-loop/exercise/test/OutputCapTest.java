import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class OutputCapTest {
    private static String cap(String output, int limit) throws IOException {
        return OutputCap.read(new ByteArrayInputStream(output.getBytes(UTF_8)), limit);
    }

    @Test
    @Order(1)
    void outputThatFitsIsKeptWhole() throws IOException {
        assertThat(cap("12345678", 8)).isEqualTo("12345678");
    }

    @Test
    @Order(2)
    void theVerdictAtTheEndIsKept() throws IOException {
        assertThat(cap("BUILD" + ".".repeat(20_000) + "FAILS", 10)).isEqualTo("BUILD\n[20000 bytes cut]\nFAILS");
    }

    @Test
    @Order(3)
    void oneByteTooManyIsCut() throws IOException {
        assertThat(cap("123456789", 8)).isEqualTo("1234\n[1 bytes cut]\n6789");
    }

    @Test
    @Order(4)
    void noCharacterIsSplit() throws IOException {
        assertThat(cap("一二三四五", 8)).isEqualTo("一\n[9 bytes cut]\n五");
    }

    @Test
    @Order(5)
    void outputLargerThanTheMemoryWillDo() throws IOException {
        byte[] megabyte = "x".repeat(1_000_000).getBytes(UTF_8);
        List<ByteArrayInputStream> pieces = Stream.generate(() -> new ByteArrayInputStream(megabyte))
                .limit(140)
                .toList();
        assertThat(OutputCap.read(new SequenceInputStream(Collections.enumeration(pieces)), 4))
                .isEqualTo("xx\n[139999996 bytes cut]\nxx");
    }
}
