import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

class ReliabilityTest {
    private static void near(double actual, double expected) {
        assertThat(actual).isBetween(expected - 1e-9, expected + 1e-9);
    }

    @Test
    @Order(1)
    void oneTryIsThePassRate() {
        near(Reliability.anyPasses(10, 7, 1), 0.7);
        near(Reliability.allPass(10, 7, 1), 0.7);
    }

    @Test
    @Order(2)
    void moreTriesFlatterOneFigureAndHumbleTheOther() {
        near(Reliability.anyPasses(10, 7, 3), 119 / 120.0);
        near(Reliability.allPass(10, 7, 3), 35 / 120.0);
    }

    @Test
    @Order(3)
    void tooFewPassesOrFailuresMakeItCertain() {
        near(Reliability.allPass(5, 2, 3), 0);
        near(Reliability.anyPasses(5, 3, 3), 1);
    }

    @Test
    @Order(4)
    void manyTrialsDoNotOverflow() {
        near(Reliability.allPass(2_000, 1_999, 1_000), 0.5);
    }

    @Test
    @Order(5)
    void twoSuitesWithOnePassRateCanDiffer() {
        near(Reliability.allPass(List.of(List.of(true, true), List.of(false, false)), 2), 0.5);
        near(Reliability.allPass(List.of(List.of(true, false), List.of(false, true)), 2), 0);
    }

    @Test
    @Order(6)
    void aFigureThatWasNotMeasuredIsRefused() {
        assertThatThrownBy(() -> Reliability.anyPasses(3, 2, 5)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Reliability.allPass(3, 4, 1)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Reliability.allPass(List.of(), 1)).isInstanceOf(IllegalArgumentException.class);
    }
}
