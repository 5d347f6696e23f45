package tenday.budget;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import tenday.options.Positive;
import tenday.options.Time;
import tenday.retry.Backoff;
import tenday.settings.Price;

/** The options that set the fuses. */
public final class Limits {
    @Option(
            names = "--max-tokens",
            paramLabel = "N",
            converter = Positive.class,
            description = "Stop once N tokens, in and out, are spent.")
    int maxTokens = Integer.MAX_VALUE;

    @Option(
            names = "--max-cost",
            paramLabel = "USD",
            converter = Dollars.class,
            description = "Stop once this much is spent. Needs AGENT_PRICE.")
    @Nullable
    BigDecimal maxCost;

    @Option(
            names = "--max-time",
            paramLabel = "10m",
            converter = Time.class,
            description = "Stop after this long, even in the middle of a step.")
    Duration maxTime = Duration.ofDays(365);

    @Option(
            names = "--max-retries",
            paramLabel = "N",
            converter = ZeroOrMore.class,
            description = "Retries of one request (default: ${DEFAULT-VALUE}).")
    int maxRetries = 4;

    public int tokens() {
        return maxTokens;
    }

    public Optional<BigDecimal> cost() {
        return Optional.ofNullable(maxCost);
    }

    public Deadline deadline() {
        return new Deadline(maxTime, Backoff.real().sleeper());
    }

    public int retries() {
        return maxRetries;
    }

    static final class Dollars implements ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) {
            return Price.amount(text)
                    .filter(amount -> amount.signum() > 0)
                    .orElseThrow(
                            () -> new TypeConversionException("'" + text + "' is not an amount above 0, such as 0.50"));
        }
    }

    static final class ZeroOrMore implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[0-9]{1,3}")) {
                throw new TypeConversionException("'" + text + "' is not a whole number from 0 to 999");
            }
            return Integer.valueOf(text);
        }
    }
}
