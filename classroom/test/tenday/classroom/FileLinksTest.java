package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileLinksTest {
    private final FileLinks links = new FileLinks("docs/my notes.md", Set.of("README.md", "docs/src")::contains);

    @Test
    void onlyALinkToAMissingFileBecomesText() {
        assertThat(links.withoutDead("[a](../README.md#b), [c](gone.md#d), [e](src/), ![f](gone.png)"))
                .isEqualTo("[a](../README.md#b), c, [e](src/), f");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[a](mailto:b@example.com)", "[a](//)", "[a](#b)", "[a](b|c)", "[a](50%)", "all[0](\"x\")"})
    void whatIsNoLinkToAFileIsLeftAlone(String line) {
        assertThat(links.withoutDead(line)).isEqualTo(line);
        assertThat(links.firstIsDead(line)).isFalse();
    }
}
