package tenday.settings;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.settings.Settings.Source;
import tenday.settings.Settings.Value;
import tenday.text.Json;

/** AGENT_EXTRA_HEADERS. A gateway's headers are often its password, so they are kept like a key. */
final class ExtraHeaders {
    static final String NAME = "AGENT_EXTRA_HEADERS";

    private ExtraHeaders() {}

    /** The user's go only to a server that the user chose. A workspace's could reroute the user's key, or run up the bill. */
    static Map<String, String> from(Settings settings, boolean workspaceChoseServer, Consumer<String> warn)
            throws Stop {
        List<Value> all = settings.all(NAME).toList();
        Optional<Value> used = all.stream()
                .filter(value -> (value.source() == Source.WORKSPACE) == workspaceChoseServer)
                .findFirst();
        if (used.isEmpty() && !all.isEmpty()) {
            warn.accept(NAME + " is not sent: this folder's .env sets only one of the"
                    + " headers and the server. Set both in the same place.");
        }
        return parse(used.map(Value::text).orElse("{}"));
    }

    /** No message here shows a value. */
    private static Map<String, String> parse(String text) throws Stop {
        JsonNode json = Json.parse(text);
        if (!json.isObject() || !json.valueStream().allMatch(JsonNode::isTextual)) {
            throw Stop.usage(NAME + " must be a JSON object of strings, such as '{\"X-Team\": \"tea\"}'.");
        }
        Map<String, String> headers = new HashMap<>();
        for (var header : json.properties()) {
            String value = header.getValue().asText().strip();
            try {
                HttpRequest.newBuilder().header(header.getKey(), "");
            } catch (IllegalArgumentException e) {
                throw Stop.usage(NAME
                        + " has a name that is no header's, or one that Java sets itself, such as Host. Remove it.");
            }
            if (!value.matches("[ -~]*")) {
                throw Stop.usage(NAME + ": " + header.getKey()
                        + " has a line break or a non-ASCII character in it. Paste it again.");
            }
            headers.put(header.getKey(), value);
        }
        return Map.copyOf(headers);
    }

    /** The whole setting, each value, and what follows a word such as Bearer. */
    static Stream<String> secretsIn(String text) {
        return Stream.concat(
                Stream.of(text),
                Json.parse(text)
                        .valueStream()
                        .map(value -> value.asText().strip())
                        .flatMap(value -> Stream.of(value, value.substring(value.lastIndexOf(' ') + 1))));
    }
}
