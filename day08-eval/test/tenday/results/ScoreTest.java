package tenday.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.loop.Usage;

class ScoreTest {
    /** Each word is a task, and each letter a trial: p for passed. */
    private static Score score(String tasks) {
        return Score.of(Stream.of(tasks.split(" "))
                .map(task -> task.chars()
                        .mapToObj(letter -> new Trial(
                                "task",
                                1,
                                letter == 'p' ? Trial.Outcome.PASSED : Trial.Outcome.FAILED,
                                "done",
                                null,
                                Usage.NONE,
                                null,
                                0,
                                ""))
                        .toList())
                .toList());
    }

    @ParameterizedTest
    @CsvSource({"8, 2, 490, 943", "10, 0, 722, 1000", "0, 10, 0, 278", "14, 6, 481, 855"})
    void oneTrialEachGivesWilsonsInterval(int passed, int failed, long lowPerMille, long highPerMille) {
        Score score = score("p ".repeat(passed) + "f ".repeat(failed));

        assertThat(List.of(Math.round(1000 * score.low()), Math.round(1000 * score.high())))
                .containsExactly(lowPerMille, highPerMille);
    }

    @Test
    void trialsThatAlwaysAgreeAddNoCertainty() {
        assertThat(score("pppp pppp pppp ffff")).isEqualTo(score("p p p f"));
    }

    @Test
    void oneRateCanHideVeryDifferentReliability() {
        Score flaky = score("pppf ppfp pfpp fppp");

        assertThat(flaky.passRate()).isEqualTo(0.75);
        assertThat(flaky.allPass()).isZero();
        assertThat(flaky.low()).isGreaterThan(score("pppp pppp pppp ffff").low());
    }
}
