package tenday.options;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a length of time as people write it: 90s, 1.5m, 1h30m, 500ms. A bare number is seconds. */
public final class Time implements ITypeConverter<Duration> {
    private static final Pattern PART = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?)(ms|s|m|h)");
    private static final Map<String, Integer> MILLIS = Map.of("ms", 1, "s", 1_000, "m", 60_000, "h", 3_600_000);

    @Override
    public Duration convert(String text) {
        String written = text.matches("[\\d.]+") ? text + "s" : text.toLowerCase(Locale.ROOT);
        double millis = PART.matcher(written)
                .results()
                .mapToDouble(part -> Double.parseDouble(part.group(1)) * requireNonNull(MILLIS.get(part.group(2))))
                .sum();
        if (millis < 1 || !PART.matcher(written).replaceAll("").isEmpty()) {
            throw new TypeConversionException("'" + text + "' is not a time such as 90s, 10m or 1h30m");
        }
        return Duration.ofMillis((long) millis);
    }
}
