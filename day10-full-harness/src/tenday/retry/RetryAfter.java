package tenday.retry;

import java.net.http.HttpHeaders;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import tenday.text.Json;

/** How long the server asks us to wait. */
final class RetryAfter {
    // HTTP allows a date in three forms. The weekday is cut off first: it adds nothing, and servers get it wrong.
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern(
                    "[d MMM yyyy HH:mm:ss z][d-MMM-yy HH:mm:ss z][MMM d HH:mm:ss yyyy]", Locale.US)
            .withZone(ZoneOffset.UTC);

    private RetryAfter() {}

    /** Zero if it does not say, or cannot be understood. */
    static Duration in(HttpHeaders headers, Instant now) {
        String value = headers.firstValue("retry-after").orElse("").strip();
        double millis = number(headers.firstValue("retry-after-ms").orElse(""));
        if (millis == 0) {
            millis = Math.max(1000 * number(value), millisUntil(value, now));
        }
        return Duration.ofMillis((long) Math.ceil(millis));
    }

    /** Gemini sends no header, but a field such as "retryDelay": "45.8s". */
    static Duration inBody(String body) {
        String delay = Json.parse(body).findPath("retryDelay").asText();
        return Duration.ofMillis((long) Math.ceil(1000 * number(delay.replaceFirst("s$", ""))));
    }

    private static double number(String text) {
        return text.matches("\\d*\\.?\\d+") ? Double.parseDouble(text) : 0;
    }

    private static double millisUntil(String date, Instant now) {
        try {
            Instant then = DATE.parse(date.replaceFirst("^\\w+,? +", "").replaceAll(" +", " "), Instant::from);
            return (double) Duration.between(now, then).toMillis();
        } catch (DateTimeException e) {
            return 0;
        }
    }
}
