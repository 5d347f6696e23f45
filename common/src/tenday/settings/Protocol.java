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
 * @param suits when to choose it although AGENT_PROTOCOL does not name it
 */
public record Protocol(
        String name,
        UnaryOperator<String> url,
        String keyHeader,
        String keyPrefix,
        Map<String, String> headers,
        Suits suits) {
    public interface Suits {
        /** {@code keyName} is the key that alone selected the provider, and is empty under AGENT_BASE_URL. */
        boolean test(String model, String keyName);
    }

    private static final Suits ONLY_IF_NAMED = (model, keyName) -> false;

    public static final Protocol OPENAI = new Protocol(
            "openai",
            base -> base.replaceFirst("/chat/completions$", "") + "/chat/completions",
            "Authorization",
            "Bearer ",
            Map.of());

    public Protocol(
            String name, UnaryOperator<String> url, String keyHeader, String keyPrefix, Map<String, String> headers) {
        this(name, url, keyHeader, keyPrefix, headers, ONLY_IF_NAMED);
    }

    static Protocol chosen(Settings settings, List<Protocol> spoken, String model, String keyName) throws Stop {
        Protocol usual = spoken.stream()
                .filter(protocol -> protocol.suits().test(model, keyName))
                .findFirst()
                .orElse(OPENAI);
        String wanted = settings.get("AGENT_PROTOCOL").orElse(usual.name());
        String names = spoken.stream().map(Protocol::name).collect(joining(" or "));
        return spoken.stream()
                .filter(protocol -> protocol.name().equalsIgnoreCase(wanted))
                .findFirst()
                .orElseThrow(() -> Stop.usage(
                        "This agent speaks only AGENT_PROTOCOL=" + names + ". Change or remove that setting."));
    }
}
