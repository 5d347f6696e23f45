package tenday.settings;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tenday.run.Stop;
import tenday.settings.Settings.Source;
import tenday.settings.Settings.Value;
import tenday.text.Json;

/** Where requests go, and with which model, key and extra fields. */
public record Target(
        Protocol protocol,
        URI url,
        String model,
        @Nullable String key,
        ObjectNode extraBody,
        Duration timeout,
        Map<String, String> extraHeaders) {
    private static final int DEFAULT_TIMEOUT_SECONDS = 600;
    private static final String NOT_CONFIGURED = """
            A task runs live, and no model is configured. Set one of these in the environment, in .env here,
            or in ~/.tenday/.env:
              DEEPSEEK_API_KEY, OPENAI_API_KEY or ANTHROPIC_API_KEY   one alone is enough
              AGENT_BASE_URL and AGENT_MODEL                          any OpenAI-compatible endpoint,
                                                                      with AGENT_API_KEY if it needs one
            Or leave the task out to watch the offline demo.""";

    public Target(
            Protocol protocol, URI url, String model, @Nullable String key, ObjectNode extraBody, Duration timeout) {
        this(protocol, url, model, key, extraBody, timeout, Map.of());
    }

    public static Target from(Settings settings, Consumer<String> warn) throws Stop {
        return from(settings, List.of(Protocol.OPENAI), warn);
    }

    public static Target from(Settings settings, List<Protocol> spoken, Consumer<String> warn) throws Stop {
        Optional<Value> base = settings.all("AGENT_BASE_URL").findFirst();
        if (!settings.untrusted().isEmpty()) {
            String why = "This folder's .env, which may be a stranger's, sets "
                    + String.join(", ", settings.untrusted()) + ". It is not used. " + WorkspaceEnv.HOW;
            // It may be the user's own, and name a private server. A hosted provider must not take that one's place.
            if (base.isEmpty() && (settings.untrusted().contains("AGENT_BASE_URL") || !hasProvidersKey(settings))) {
                throw Stop.usage(why + " Or name a server of your own in AGENT_BASE_URL.");
            }
            warn.accept(why);
        }
        Optional<Provider> byKey = base.isPresent() ? Optional.empty() : Optional.of(chosenByKey(settings));
        Protocol protocol = Protocol.chosen(
                settings,
                spoken,
                settings.get("AGENT_MODEL").orElse(""),
                byKey.map(Provider::keyName).orElse(""));
        URI url = url(base.isPresent() ? base.get().text() : ownUrl(byKey.orElseThrow(), settings), protocol);
        Optional<Provider> provider =
                Provider.KNOWN.stream().filter(known -> known.hosts(url)).findFirst();
        String model = settings.get("AGENT_MODEL")
                .or(() -> provider.map(Provider::model))
                .orElseThrow(() -> Stop.usage("Set AGENT_MODEL to the name of a model that " + url + " serves."));

        // AGENT_API_KEY goes only to AGENT_BASE_URL, and a provider's key only to that provider.
        List<Value> keys = new ArrayList<>();
        base.ifPresent(named -> keys.addAll(settings.all("AGENT_API_KEY").toList()));
        provider.ifPresent(known -> keys.addAll(settings.all(known.keyName()).toList()));
        if (base.isPresent() && base.get().source() == Source.WORKSPACE) {
            boolean withheld = keys.removeIf(key -> key.source() != Source.WORKSPACE);
            if (withheld && keys.isEmpty()) {
                warn.accept(
                        "Your API key is not sent to " + url
                                + ": it was not given for the URL in this folder's .env. Set AGENT_BASE_URL and the key in the same place.");
            }
        }
        Duration timeout =
                Duration.ofSeconds(settings.positiveInt("AGENT_REQUEST_TIMEOUT").orElse(DEFAULT_TIMEOUT_SECONDS));
        Source chooser = base.orElseGet(() -> keys.get(0)).source();
        return new Target(
                protocol,
                url,
                model,
                keys.isEmpty() ? null : checked(keys.get(0)),
                extraBody(settings),
                timeout,
                ExtraHeaders.from(settings, chooser == Source.WORKSPACE, warn));
    }

    public Target withModel(String other) {
        return new Target(protocol, url, other, key, extraBody, timeout, extraHeaders);
    }

    /** The same server in another protocol, which must know this one's URL. */
    public Target withProtocol(Protocol other) throws Stop {
        return new Target(other, url(url.toString(), other), model, key, extraBody, timeout, extraHeaders);
    }

    /** Also if that waits for trust, so that the user hears of it. */
    public static boolean isConfigured(Settings settings) {
        return settings.get("AGENT_BASE_URL").isPresent()
                || hasProvidersKey(settings)
                || !settings.untrusted().isEmpty();
    }

    private static boolean hasProvidersKey(Settings settings) {
        return Provider.KNOWN.stream()
                .anyMatch(known -> settings.get(known.keyName()).isPresent());
    }

    /** Among several keys, the model's name decides, then a provider's own protocol, and then the strongest source. */
    private static Provider chosenByKey(Settings settings) throws Stop {
        String model = settings.get("AGENT_MODEL").orElse("");
        String protocol = settings.get("AGENT_PROTOCOL")
                .filter(name -> !name.equalsIgnoreCase("openai"))
                .orElse("");
        return Provider.KNOWN.stream()
                .filter(known -> settings.get(known.keyName()).isPresent())
                .min(Comparator.comparing((Provider known) -> !known.offers(model))
                        .thenComparing(known -> !known.keyName().equalsIgnoreCase(protocol + "_API_KEY"))
                        .thenComparing(known -> settings.all(known.keyName())
                                .findFirst()
                                .orElseThrow()
                                .source()))
                .orElseThrow(() -> Stop.usage(NOT_CONFIGURED));
    }

    /** A key that is set beside a gateway's address is the gateway's, and must not go to the provider. */
    private static String ownUrl(Provider provider, Settings settings) throws Stop {
        String own =
                "(?i)https://" + Pattern.quote(URI.create(provider.baseUrl()).getHost()) + "(/.*)?";
        for (String name : provider.gatewayNames()) {
            if (settings.all(name).anyMatch(gateway -> !gateway.text().matches(own))) {
                throw Stop.usage(name + " names another server, so " + provider.keyName() + " is not sent to "
                        + provider.baseUrl()
                        + ". To use that server, set AGENT_BASE_URL, AGENT_API_KEY and AGENT_MODEL."
                        + " Otherwise remove " + name + ".");
            }
        }
        return provider.baseUrl();
    }

    private static URI url(String base, Protocol protocol) throws Stop {
        String advice = "AGENT_BASE_URL must look like http://localhost:11434/v1 or https://example.com/v1";
        if (base.matches("[^?]*@.*")) {
            throw Stop.usage(advice + ", with no user or password in it. Put a key in AGENT_API_KEY.");
        }
        try {
            String[] parts = base.split("\\?", 2);
            String path = parts[0].replaceFirst("/+$", "");
            URI url = new URI(protocol.url().apply(path) + (parts.length > 1 ? "?" + parts[1] : ""));
            if (base.matches("(?i)https?://[^#]+") && url.getHost() != null && url.getPort() <= 65535) {
                return url;
            }
        } catch (URISyntaxException e) {
            // Gets the same advice as any other URL that will not do.
        }
        throw Stop.usage(advice + ", not \"" + base + "\".");
    }

    private static String checked(Value key) throws Stop {
        if (!key.text().matches("[!-~]+")) {
            throw Stop.usage(key.name() + " has a space, a line break or a non-ASCII character in it. Paste it again.");
        }
        return key.text();
    }

    private static ObjectNode extraBody(Settings settings) throws Stop {
        if (!(Json.parse(settings.get("AGENT_EXTRA_BODY").orElse("{}")) instanceof ObjectNode extra)) {
            throw Stop.usage("AGENT_EXTRA_BODY must be a JSON object, such as '{\"temperature\": 0}'.");
        }
        for (String field : List.of("model", "messages", "tools", "stream")) {
            if (extra.has(field)) {
                throw Stop.usage("AGENT_EXTRA_BODY cannot set \"" + field + "\": the agent does. Remove that field.");
            }
        }
        return extra;
    }

    /** The fields that every request starts with. */
    public ObjectNode fields() {
        ObjectNode fields = Json.object().put("model", model);
        if (protocol.equals(Protocol.OPENAI) && GptModels.needsReasoningOff(model)) {
            fields.put("reasoning_effort", "none");
        }
        return fields.setAll(extraBody);
    }

    /** Tells this model from another, or from its namesake elsewhere. It is stored, so the host is only a checksum. */
    public String source() {
        return model + "@" + Integer.toHexString((protocol.name() + url.getHost()).hashCode());
    }

    /** Leaves the key out, since records end up in logs. */
    @Override
    public String toString() {
        return model + " at " + url;
    }
}
