package tenday.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertificateException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Text;

/** A request that brought no reply from the model. */
public final class ProviderException extends Stop {
    private static final int SHOWN = 600;

    private final ErrorKind kind;
    private final String what;
    private final String detail;
    private final @Nullable Response response;

    private ProviderException(ErrorKind kind, String what, String detail, String advice, @Nullable Response response) {
        super(new Ending(
                "provider_error",
                1,
                what + ": " + Text.shorten(detail.replaceAll("\\s+", " "), SHOWN) + "\n" + advice,
                kind.label()));
        this.kind = kind;
        this.what = what;
        this.detail = detail;
        this.response = response;
    }

    static ProviderException answered(String route, Response response) {
        String body = response.body().strip();
        JsonNode json = Json.parse(body);
        json = json.isArray() ? json.path(0) : json;
        JsonNode error = json.hasNonNull("error") ? json.path("error") : json.at("/choices/0/error");
        Optional<String> message = Stream.of(error.path("message"), error, json.path("message"), json.path("detail"))
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .findFirst();
        int status = response.statusCode();
        String what = route + " answered " + status;
        if (status == 200 && error.isMissingNode()) {
            what += ", but not with a chat completion";
            status = body.startsWith("<") ? 404 : 502; // A web page means a wrong URL.
        } else if (status == 200) {
            int usual = error.path("type").asText().equals("invalid_request_error") ? 400 : 502;
            status = error.path("code").asInt(error.path("status_code").asInt(usual));
        }
        ErrorKind kind = ErrorKind.ofStatus(status);
        String detail = response.headers()
                .firstValue("Location")
                .map(place -> "moved to " + place)
                .or(() -> message)
                .orElse(body.isEmpty() ? "an empty body" : body);
        return new ProviderException(kind, what, detail, kind.advice, response);
    }

    static ProviderException unanswered(String route, Throwable cause) {
        String detail = requireNonNullElse(cause.getMessage(), "the connection failed");
        String advice = ErrorKind.NETWORK.advice;
        for (Throwable link = cause; link != null; link = link.getCause()) {
            if (link instanceof UnresolvedAddressException) {
                detail = "the host's name is unknown";
            } else if (link instanceof CertificateException) {
                detail = "its certificate is not trusted (" + link.getMessage() + ")";
                advice = "Check the URL. For a private certificate authority, add it to the JDK's trust store.";
            }
        }
        var failure = new ProviderException(ErrorKind.NETWORK, "No answer from " + route, detail, advice, null);
        failure.initCause(cause);
        return failure;
    }

    public ErrorKind kind() {
        return kind;
    }

    /** The provider's own words, or the network's. */
    public String detail() {
        return detail;
    }

    /** Empty if the server never answered. */
    public Optional<Response> response() {
        return Optional.ofNullable(response);
    }

    /** The same failure, for a caller that knows better than the status what it means. */
    public ProviderException as(ErrorKind meaning) {
        return meaning == kind ? this : new ProviderException(meaning, what, detail, meaning.advice, response);
    }

    public ProviderException withAdvice(String advice) {
        return new ProviderException(kind, what, detail, advice, response);
    }
}
