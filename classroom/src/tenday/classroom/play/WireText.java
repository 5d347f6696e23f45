package tenday.classroom.play;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import tenday.replay.Replay;
import tenday.text.Json;

/** One request and its reply, as JSON that is laid out to be read. */
final class WireText {
    private static final int WIDTH = 110;

    private WireText() {}

    static String of(Replay.Exchange exchange) {
        // The order of an object's fields means nothing, and some agents' differs from run to run.
        ObjectNode request = Json.object();
        Stream.concat(
                        Stream.of("model", "tools"),
                        exchange.request().propertyStream().map(Map.Entry::getKey))
                .filter(exchange.request()::has)
                .forEach(name -> request.set(name, exchange.request().get(name)));
        return "POST /v1/chat/completions\n" + laidOut(request, "", 0) + "\n\nThe reply:\n"
                + laidOut(exchange.response(), "", 0);
    }

    /** On one line if it fits after the {@code used} columns. */
    private static String laidOut(JsonNode json, String indent, int used) {
        String line = joined(json, "", ", ", "", WireText::onOneLine);
        if (used + line.length() <= WIDTH || json.isEmpty()) {
            return line;
        }
        String inner = indent + "  ";
        return joined(
                json,
                "\n" + inner,
                ",\n" + inner,
                "\n" + indent,
                (label, child) -> label + laidOut(child, inner, inner.length() + label.length()));
    }

    private static String onOneLine(String label, JsonNode json) {
        return label + joined(json, "", ", ", "", WireText::onOneLine);
    }

    private static String joined(
            JsonNode json, String first, String between, String last, BiFunction<String, JsonNode, String> show) {
        if (json.isObject()) {
            return json.propertyStream()
                    .map(field -> show.apply(Json.object().textNode(field.getKey()) + ": ", field.getValue()))
                    .collect(joining(between, "{" + first, last + "}"));
        }
        return json.isArray()
                ? json.valueStream()
                        .map(child -> show.apply("", child))
                        .collect(joining(between, "[" + first, last + "]"))
                : json.toString();
    }
}
