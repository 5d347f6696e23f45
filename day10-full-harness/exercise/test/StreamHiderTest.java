import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class StreamHiderTest {
    private final StreamHider hider = new StreamHider(List.of("sk-1", "sk-123", "aab"));

    private String whole(String... pieces) {
        return Stream.of(pieces).map(hider::add).collect(joining()) + hider.end();
    }

    @Test
    @Order(1)
    void ordinaryTextIsNotDelayed() {
        assertThat(hider.add("Hello")).isEqualTo("Hello");
    }

    @Test
    @Order(2)
    void onlyThePossibleStartOfAKeyIsHeldBack() {
        assertThat(hider.add("use sk")).isEqualTo("use ");
        assertThat(hider.add("ill")).isEqualTo("skill");
    }

    @Test
    @Order(3)
    void aKeyIsHiddenWhereverItIsSplit() {
        String text = "x sk-123 y";
        for (int at = 0; at <= text.length(); at++) {
            assertThat(whole(text.substring(0, at), text.substring(at)))
                    .as("split at " + at)
                    .isEqualTo("x [key hidden] y");
        }
    }

    @Test
    @Order(4)
    void aFalseStartDoesNotMaskARealOne() {
        assertThat(whole("a", "a", "a", "b")).isEqualTo("a[key hidden]");
    }

    @Test
    @Order(5)
    void whatWasHeldBackComesOutAtTheEnd() {
        assertThat(whole("no sk-")).isEqualTo("no sk-");
    }

    @Test
    @Order(6)
    void aShortKeyAtTheVeryEndIsStillHidden() {
        assertThat(whole("sk-", "12")).isEqualTo("[key hidden]2");
    }
}
