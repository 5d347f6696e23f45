package tenday.classroom.view;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.text.Json;

/**
 * Turns a trace into what the page steps through. A message is stored once, and a request is the first so many
 * entries of a list of message numbers, so the page grows no faster than the trace.
 */
final class Frames {
    /** One conversation: the parent's or a subagent's. */
    private final class Strand {
        ArrayNode list = lists.addArray();
        int listNumber = lists.size() - 1;
        final Set<Integer> sent = new HashSet<>();
        final Map<String, JsonNode> calls = new HashMap<>();
        JsonNode usage = Json.object();
        int tools = -1;
        int step;
        boolean waiting;
    }

    private final ObjectNode run = Json.object();
    private final ArrayNode messages = run.putArray("messages");
    private final ArrayNode lists = run.putArray("lists");
    private final ArrayNode toolSets = run.putArray("tools");
    private final ArrayNode frames = run.putArray("frames");
    private final Map<JsonNode, Integer> numbers = new HashMap<>();
    private final Map<String, Strand> strands = new HashMap<>();
    private long context;
    private long total;

    static ObjectNode of(Runs.Run source, Consumer<String> warn) throws Stop {
        List<String> lines = source.trace()
                .replaceFirst("^\uFEFF", "")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        JsonNode start = Json.parse(lines.isEmpty() ? "" : lines.get(0));
        if (!start.path("format").asText().equals("tenday-trace")
                || start.path("version").asInt() != 1) {
            throw Stop.usage(source.title() + " is not a trace of version 1. Make one with an agent's --trace FILE.");
        }
        Frames frames = new Frames();
        for (int i = 1; i < lines.size(); i++) {
            if (Json.parse(lines.get(i)) instanceof ObjectNode line) {
                frames.add(line);
            } else if (i < lines.size() - 1) {
                throw Stop.usage(
                        source.title() + " is damaged at line " + (i + 1) + ". Delete the lines from there on.");
            }
        }
        if (!frames.frames.path(frames.frames.size() - 1).path("kind").asText().equals("end")) {
            warn.accept(source.title() + " has no end: its run was killed, or is still going.");
            frames.add(
                    Json.object().put("type", "end").put("stop", "unfinished").put("text", "The trace ends here."));
        }
        return frames.run
                .put("title", source.title())
                .put("model", start.path("model").asText());
    }

    private void add(ObjectNode line) {
        Strand strand = strands.computeIfAbsent(line.path("inside").asText(), inside -> new Strand());
        switch (line.path("type").asText()) {
            case "message" -> message(line, strand);
            case "request" -> {
                strand.step = line.path("step").asInt();
                if (line.path("tools").isArray()) {
                    strand.tools = toolSets.add(line.get("tools")).size() - 1;
                }
                request(line, strand);
            }
            case "reply" -> {
                strand.waiting = false;
                strand.usage = line.path("usage");
                context = line.has("inside")
                        ? context
                        : strand.usage.path("input_tokens").asLong();
                spend(strand.usage);
            }
            case "spent" -> spend(line.path("usage"));
            case "notice" -> {
                if (!line.path("kind").asText().equals("context")) { // The chart says it better.
                    frame("notice", line, strand)
                            .put("about", line.path("kind").asText())
                            .put("text", line.path("text").asText())
                            .put("waiting", strand.waiting);
                }
            }
            case "rewrite" -> rewrite(line, strand);
            case "end" ->
                frame("end", line, strand)
                        .put("about", line.path("stop").asText())
                        .put("text", line.path("text").asText());
            default -> {} // A newer agent may write more.
        }
    }

    private void message(ObjectNode line, Strand strand) {
        int number = store(line, true);
        strand.list.add(number);
        switch (line.path("role").asText()) {
            case "assistant" -> {
                line.path("calls")
                        .forEach(call -> strand.calls.put(call.path("id").asText(), call));
                frame("reply", line, strand).put("message", number).set("usage", strand.usage);
            }
            case "tool" ->
                frame("result", line, strand)
                        .put("message", number)
                        .set("call", strand.calls.remove(line.path("call_id").asText()));
            case "note" -> frame("note", line, strand).put("message", number);
            default -> {}
        }
    }

    private void request(JsonNode line, Strand strand) {
        ObjectNode frame = frame("request", line, strand)
                .put("list", strand.listNumber)
                .put("count", strand.list.size())
                .put("tools", strand.tools);
        ArrayNode fresh = frame.putArray("fresh");
        strand.list
                .valueStream()
                .filter(number -> strand.sent.add(number.asInt()))
                .forEach(fresh::add);
        strand.waiting = true;
    }

    private void rewrite(JsonNode line, Strand strand) {
        ObjectNode frame = frame("rewrite", line, strand).put("before", strand.listNumber);
        strand.list = lists.addArray();
        strand.listNumber = lists.size() - 1;
        line.path("messages").forEach(message -> strand.list.add(store(message, false)));
        frame.put("list", strand.listNumber).put("count", strand.list.size());
        if (strand.waiting) { // The request overflowed, and goes again.
            request(line, strand);
        }
    }

    private int store(JsonNode line, boolean isNew) {
        ObjectNode message = Json.object();
        Stream.of("role", "text", "calls", "call_id", "failed", "opaque", "sent")
                .filter(line::has)
                .forEach(field -> message.set(field, line.get(field)));
        if (isNew || !numbers.containsKey(message)) {
            numbers.put(message, messages.add(message).size() - 1);
        }
        return requireNonNull(numbers.get(message));
    }

    private void spend(JsonNode usage) {
        total += usage.path("input_tokens").asLong()
                + usage.path("output_tokens").asLong();
    }

    private ObjectNode frame(String kind, JsonNode line, Strand strand) {
        return frames.addObject()
                .put("kind", kind)
                .put("agent", line.path("agent").asText())
                .put("step", strand.step)
                .put("context", context)
                .put("total", total);
    }
}
