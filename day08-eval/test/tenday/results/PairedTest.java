package tenday.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairedTest {
    // Worked out with exact fractions, as twice the sum of C(n, k) / 2^n.
    @ParameterizedTest
    @CsvSource({"0, 0, 1", "3, 3, 1", "5, 0, 0.0625", "0, 6, 0.03125", "8, 2, 0.109375", "1050, 950, 0.02682415"})
    void theSignTestIsExact(int better, int worse, double p) {
        assertThat(new Paired(better, worse).p()).isCloseTo(p, within(1e-7));
    }
}
