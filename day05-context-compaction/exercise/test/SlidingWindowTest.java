import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tenday.loop.Message;

class SlidingWindowTest {
    /** A word's first letter says what it is: S system, U user, A assistant, R result, N note. */
    private static String keep(String words, int most) {
        List<Message> messages =
                Stream.of(words.split(" ")).map(SlidingWindowTest::message).toList();
        return SlidingWindow.keep(messages, most).stream().map(Message::text).collect(joining(" "));
    }

    private static Message message(String word) {
        return switch (word.charAt(0)) {
            case 'S' -> new Message.SystemPrompt(word);
            case 'U' -> new Message.User(word);
            case 'A' -> new Message.Assistant(word, List.of(), "{}");
            case 'R' -> new Message.Result(word, word, false);
            default -> new Message.Note(word);
        };
    }

    @Test
    @Order(1)
    void aShortConversationStaysAsItIs() {
        assertThat(keep("S U A1 R1", 9)).isEqualTo("S U A1 R1");
    }

    @Test
    @Order(2)
    void thePromptAndTheTaskAreNeverLost() {
        assertThat(keep("S U A1 R1 A2 R2", 2)).isEqualTo("S U A2 R2");
    }

    @Test
    @Order(3)
    void noResultOutlivesItsCall() {
        assertThat(keep("S U A1 R1 R1 A2 R2", 4)).isEqualTo("S U A2 R2");
    }

    @Test
    @Order(4)
    void whatTheUserSaidLaterStaysAndIsNotCounted() {
        assertThat(keep("S U1 A1 R1 U2 A2 R2 U3 A3 R3", 4)).isEqualTo("S U1 U2 A2 R2 U3 A3 R3");
    }

    @Test
    @Order(5)
    void aNoteGoesWithItsStep() {
        assertThat(keep("S U A1 R1 N1 A2 R2 N2", 4)).isEqualTo("S U A2 R2 N2");
    }

    @Test
    @Order(6)
    void theLastStepStaysHoweverLarge() {
        assertThat(keep("S U A1 R1 A2 R2 R2 R2", 1)).isEqualTo("S U A2 R2 R2 R2");
    }

    @Test
    @Order(7)
    void noStepIsSkippedToFitAnOlderOne() {
        assertThat(keep("S U A1 R1 A2 R2 R2 R2 A3 R3", 4)).isEqualTo("S U A3 R3");
    }

    @Test
    @Order(8)
    void beforeTheFirstStepThereIsNothingToForget() {
        assertThat(keep("S U", 0)).isEqualTo("S U");
    }
}
