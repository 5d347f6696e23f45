package tenday.settings;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import tenday.run.Stop;

/**
 * What a provider's protocol asks of the HTTP request, apart from its body.
 *
 * @param name as it is written in AGENT_PROTOCOL
 * @param url turns a base URL, which has no final slash, into the one to post to
 * @param keyHeader the header that carries the key, after {@code keyPrefix}
 */
public record Protocol(
        String name, UnaryOperator<String> url, String keyHeader, String keyPrefix, Map<String, String> headers) {
    public static final Protocol OPENAI = new Protocol(
            "openai",
            base -> base.replaceFirst("/chat/completions$", "") + "/chat/completions",
            "Authorization",
            "Bearer ",
            Map.of());

    static Protocol chosen(Settings settings, List<Protocol> spoken) throws Stop {
        String wanted = settings.get("AGENT_PROTOCOL").orElse(OPENAI.name());
        String names = spoken.stream().map(Protocol::name).collect(joining(" or "));
        return spoken.stream()
                .filter(protocol -> protocol.name().equalsIgnoreCase(wanted))
                .findFirst()
                .orElseThrow(() -> Stop.usage(
                        "This day speaks only AGENT_PROTOCOL=" + names + ". Change or remove that setting."));
    }
}
