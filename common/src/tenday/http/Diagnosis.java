package tenday.http;

import java.security.cert.CertificateException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.text.Text;

/** What a provider's error means. Statuses mislead: a bad key can be a 400, and an empty account a 429. */
public final class Diagnosis {
    private record Sign(ErrorKind kind, Pattern words) {
        Sign(ErrorKind kind, String words) {
            this(kind, Pattern.compile(words, Pattern.CASE_INSENSITIVE));
        }
    }

    // The first match wins. A rate limit comes before an overflow, since it may talk of tokens too.
    private static final List<Sign> SIGNS = List.of(
            new Sign(ErrorKind.QUOTA, "insufficient[_ ](quota|balance|credits)|credit balance|billing_hard_limit"),
            new Sign(ErrorKind.RATE_LIMIT, "rate[_ ]?limit|too many requests|tokens per min"),
            new Sign(
                    ErrorKind.CONTEXT_OVERFLOW,
                    "context_length_exceeded|maximum (context|prompt) length|prompt (is )?too long"
                            + "|exceeds? the (available )?context|context size has been exceeded|messages is too long"
                            + "|reduce the length of the messages|input token count .{0,20}exceeds"),
            // Each provider words it anew, but all say that the size of the context is too much.
            new Sign(
                    ErrorKind.CONTEXT_OVERFLOW,
                    "(?s)\\A(?=.*\\b(context|prompt|input tokens)\\b)(?=.*\\b(tokens|length|size|window)\\b)"
                            + ".*\\b(exceed|overflow|too (long|large|many)|(greater|longer|larger) than)"),
            new Sign(ErrorKind.AUTH, "(incorrect|invalid)[_ ]api[_ ]key|api key not valid|authentication_error"),
            new Sign(
                    ErrorKind.NOT_FOUND,
                    "model_not_found|supported api model names|(unknown|invalid|not a valid) model"
                            + "|model\\b.{0,100}(not found|not exist)"));

    private Diagnosis() {}

    /** The same failure, with the kind that its words point to. */
    public static ProviderException of(ProviderException failure) {
        if (failure.response().isEmpty()) {
            return failure;
        }
        String body = Text.shorten(failure.response().get().body(), 4_000);
        ErrorKind byStatus = failure.kind();
        ErrorKind byWords = SIGNS.stream()
                .filter(sign -> sign.words().matcher(body).find())
                .map(Sign::kind)
                .findFirst()
                .orElse(byStatus);
        boolean statusIsVague = byStatus == ErrorKind.BAD_REQUEST || byStatus == ErrorKind.SERVER;
        ProviderException meant = statusIsVague || byWords == ErrorKind.QUOTA ? failure.as(byWords) : failure;
        return isTooLarge(meant)
                ? meant.withAdvice("Waiting cannot help. Send less, or raise the account's limit.")
                : meant;
    }

    /** Whether the same request could succeed a little later. */
    public static boolean mayPass(ProviderException failure) {
        String verdict = failure.response()
                .flatMap(response -> response.headers().firstValue("x-should-retry"))
                .orElse("");
        return switch (failure.kind()) {
            case AUTH, QUOTA, NOT_FOUND, CONTEXT_OVERFLOW -> false;
            case BAD_REQUEST -> verdict.equals("true");
            case RATE_LIMIT, SERVER -> !verdict.equals("false") && !isTooLarge(failure);
            case NETWORK -> failure.response().isEmpty() && !isBadCertificate(failure);
        };
    }

    /** One request that is larger than a whole minute's allowance will never fit. */
    private static boolean isTooLarge(ProviderException failure) {
        return failure.kind() == ErrorKind.RATE_LIMIT && failure.detail().startsWith("Request too large");
    }

    private static boolean isBadCertificate(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(CertificateException.class::isInstance);
    }
}
