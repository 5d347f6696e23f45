package tenday.classroom.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LadderTest {
    @Test
    void outputFromBeforeADayWasAddedIsNotTakenForTheLadder() {
        String output = "day  1  2  3\nlate  ·  ok  ok\npassed, of 1  0  1  1\n";
        Ladder.Day day = new Ladder.Day("A", "a.html");

        assertThat(Ladder.in(output, List.of(day, day, day))).isPresent();
        assertThat(Ladder.in(output, List.of(day, day, day, day))).isEmpty();
    }
}
