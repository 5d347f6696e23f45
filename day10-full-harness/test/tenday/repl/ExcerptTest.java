package tenday.repl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ExcerptTest {
    @Test
    void aCompilersComplaintComesOnceAndMavensAdviceNotAtAll() {
        assertThat(Excerpt.problems("""
                [INFO] Compiling 1 source file
                [ERROR] COMPILATION ERROR :\s
                [INFO] ---
                [ERROR] Till.java:[5,24] cannot find symbol
                  symbol:   variable cuont
                [INFO] BUILD FAILURE
                [ERROR] Till.java:[5,24] cannot find symbol
                [ERROR]   symbol:   variable cuont
                [ERROR] -> [Help 1]
                [ERROR]\s
                [ERROR] Re-run Maven using the -X switch to enable full debug logging.
                [ERROR] [Help 1] http://example.com
                [exit code 1]""".lines().toList()))
                .containsExactly("Till.java:[5,24] cannot find symbol", "  symbol:   variable cuont");
    }

    @Test
    void aGoodBuildShowsItsTestsAndItsVerdict() {
        assertThat(Excerpt.success(List.of(
                        "[INFO] Tests run: 1 -- in A",
                        "[INFO] Tests run: 3, Failures: 0",
                        "[INFO] BUILD SUCCESS",
                        "[INFO] Total time: 2 s")))
                .containsExactly("[INFO] Tests run: 3, Failures: 0", "[INFO] BUILD SUCCESS");
        assertThat(Excerpt.success(List.of("[INFO] Tests run: 1", "[INFO] BUILD FAILURE")))
                .isEmpty();
    }
}
