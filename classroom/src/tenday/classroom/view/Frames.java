package tenday.classroom.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tenday.days.Day;
import tenday.run.Stop;
import tenday.text.Json;

/**
 * Turns a trace into what the page steps through. A message is stored once, and a request is the first so many
 * entries of a list of message numbers, so the page grows no faster than the trace.
 */
final class Frames {
    private final ObjectNode run = Json.object();
    private final ArrayNode messages = run.putArray("messages");
    private final ArrayNode lists = run.putArray("lists");
    private final ArrayNode toolSets = run.putArray("tools");
    private final ArrayNode frames = run.putArray("frames");
    private final Map<String, Strand> strands = new HashMap<>(Map.of("", new Strand(0, lists)));
    private boolean hasFigures;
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
            throw Stop.usage(
                    source.title() + " is not a trace of version 1. Make one with the full harness's --trace FILE.");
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
        frames.run
                .put("title", source.title())
                .put("model", start.path("model").asText())
                .put("subagents", frames.strands.size() - 1);
        if (source.window() > 0) {
            frames.run.put("window", source.window());
        }
        return frames.run.put("gate", source.day() >= Day.FIRST_WITH_A_GATE || frames.run.has("gate"));
    }

    private void add(ObjectNode line) {
        Strand strand =
                strands.computeIfAbsent(line.path("inside").asText(), inside -> new Strand(strands.size(), lists));
        switch (line.path("type").asText()) {
            case "message" -> message(line, strand);
            case "request" -> {
                strand.step = line.path("step").asInt();
                if (line.path("tools").isArray()) {
                    strand.tools = toolSets.add(line.get("tools")).size() - 1;
                }
                request(strand);
            }
            case "reply" -> {
                strand.waiting = false;
                strand.usage = line.path("usage");
                strand.gauge.count(strand.usage);
                spend(strand.usage);
            }
            case "spent" -> spend(line.path("usage"));
            case "notice" -> notice(line, strand);
            case "rewrite" -> rewrite(line, strand);
            case "end" ->
                frame("end", strand)
                        .put("about", line.path("stop").asText())
                        .put("text", line.path("text").asText())
                        .put("fault", line.path("fault").asText());
            default -> {} // A newer agent may write more.
        }
    }

    private void notice(JsonNode line, Strand strand) {
        String kind = line.path("kind").asText();
        if (kind.equals("context")) { // The chart says it better.
            run.put("window", line.path("window").asLong());
            return;
        }
        if (line.has("after")) {
            hasFigures = true;
            strand.gauge.compacted(
                    line.path("before").asLong(), line.path("after").asLong());
        }
        if (kind.matches("refused|allowed")) {
            run.put("gate", true);
            strand.refused = kind.equals("refused");
        }
        frame("notice", strand)
                .put("about", kind)
                .put("text", line.path("text").asText())
                .put("waiting", strand.waiting);
    }

    private void message(ObjectNode line, Strand strand) {
        ObjectNode message = essentials(line, strand);
        int number = messages.add(message).size() - 1;
        strand.list.add(number);
        strand.gauge.grow(bytes(message));
        switch (line.path("role").asText()) {
            case "assistant" -> {
                line.path("calls")
                        .forEach(call -> strand.calls.put(call.path("id").asText(), call));
                frame("reply", strand).put("message", number).set("usage", strand.usage);
            }
            case "tool" -> {
                boolean refused = line.path("failed").asBoolean()
                        && (strand.refused || line.path("refused").asBoolean());
                strand.refused = false;
                if (refused) {
                    run.put("gate", true);
                    run.withArray("refusals").add(number);
                }
                frame("result", strand)
                        .put("message", number)
                        .set("call", strand.calls.remove(line.path("call_id").asText()));
            }
            case "note" -> frame("note", strand).put("message", number);
            default -> {}
        }
    }

    private void request(Strand strand) {
        strand.gauge.request();
        ArrayNode fresh = frame("request", strand)
                .put("list", strand.listNumber)
                .put("count", strand.list.size())
                .put("tools", strand.tools)
                .putArray("fresh");
        strand.list
                .valueStream()
                .filter(number -> strand.sent.add(number.asInt()))
                .forEach(fresh::add);
        strand.waiting = true;
    }

    private void rewrite(JsonNode line, Strand strand) {
        ArrayNode old = strand.list;
        int oldNumber = strand.listNumber;
        List<JsonNode> after = line.path("messages")
                .valueStream()
                .<JsonNode>map(message -> essentials(message, strand))
                .toList();
        int[] places = Survivors.places(
                old.valueStream().map(number -> messages.path(number.asInt())).toList(), after);
        strand.list = lists.addArray();
        strand.listNumber = lists.size() - 1;
        for (int i = 0; i < after.size(); i++) {
            strand.list.add(
                    places[i] == Survivors.NEW
                            ? messages.add(after.get(i)).size() - 1
                            : old.path(places[i]).asInt());
        }
        strand.gauge.rewritten(after.stream().mapToLong(Frames::bytes).sum(), hasFigures);
        hasFigures = false;
        frame("rewrite", strand)
                .put("before", oldNumber)
                .put("list", strand.listNumber)
                .put("count", strand.list.size());
        if (strand.waiting) { // The request overflowed, and goes again.
            request(strand);
        }
    }

    /** To a subagent, the user is its parent. */
    private static ObjectNode essentials(JsonNode line, Strand strand) {
        ObjectNode message = Json.object();
        Stream.of("role", "text", "calls", "call_id", "failed", "opaque", "sent")
                .filter(line::has)
                .forEach(field -> message.set(field, line.get(field)));
        return strand.number > 0 && line.path("role").asText().equals("user") ? message.put("from", "parent") : message;
    }

    private static long bytes(JsonNode message) {
        return (message.has("sent") ? message.path("sent") : message).toString().getBytes(UTF_8).length;
    }

    private void spend(JsonNode usage) {
        total += usage.path("input_tokens").asLong()
                + usage.path("output_tokens").asLong();
    }

    private ObjectNode frame(String kind, Strand strand) {
        ObjectNode frame = frames.addObject()
                .put("kind", kind)
                .put("agent", strand.number)
                .put("step", strand.step)
                .put("total", total);
        strand.gauge.mark(frame);
        return frame;
    }
}
