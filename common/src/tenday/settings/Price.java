package tenday.settings;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.loop.Usage;
import tenday.run.Stop;

/** Dollars per million tokens. No prices are built in: they would be wrong within months. */
public record Price(BigDecimal input, BigDecimal cached, BigDecimal output) {
    public static final Price FREE = new Price(BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO);
    private static final BigDecimal CACHE_WRITE_SURCHARGE = new BigDecimal("0.25");
    public static final String HOW =
            "Set AGENT_PRICE to input,cached,output in dollars per million tokens, such as 3,0.30,15.";

    public static Optional<Price> from(Settings settings) throws Stop {
        Optional<String> text = settings.get("AGENT_PRICE");
        if (text.isEmpty()) {
            return Optional.empty();
        }
        List<Optional<BigDecimal>> parts =
                Stream.of(text.get().split(",", -1)).map(Price::amount).toList();
        if (parts.size() != 3 || parts.contains(Optional.empty())) {
            throw Stop.usage("\"" + text.get() + "\" is not a price. " + HOW);
        }
        return Optional.of(new Price(
                parts.get(0).orElseThrow(),
                parts.get(1).orElseThrow(),
                parts.get(2).orElseThrow()));
    }

    public static Optional<BigDecimal> amount(String text) {
        return Optional.of(text.strip().replaceFirst("^\\$", ""))
                .filter(digits -> digits.matches("\\d{0,9}\\.?\\d{1,9}"))
                .map(BigDecimal::new);
    }

    public BigDecimal of(Usage usage) {
        return input.multiply(BigDecimal.valueOf(Math.max(0, usage.input() - usage.cached())))
                .add(cached.multiply(BigDecimal.valueOf(usage.cached())))
                .add(input.multiply(CACHE_WRITE_SURCHARGE).multiply(BigDecimal.valueOf(usage.cacheWrites())))
                .add(output.multiply(BigDecimal.valueOf(usage.output())))
                .movePointLeft(6);
    }
}
