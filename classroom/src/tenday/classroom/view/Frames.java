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
    private final Map<String, ConversationState> states = new HashMap<>(Map.of("", new ConversationState(0, lists)));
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
                .put("subagents", frames.states.size() - 1);
        if (source.window() > 0) {
            frames.run.put("window", source.window());
        }
        return frames.run.put("gate", source.day() >= Day.FIRST_WITH_A_GATE || frames.run.has("gate"));
    }

    private void add(ObjectNode line) {
        ConversationState state = states.computeIfAbsent(
                line.path("inside").asText(), inside -> new ConversationState(states.size(), lists));
        switch (line.path("type").asText()) {
            case "message" -> message(line, state);
            case "request" -> {
                state.step = line.path("step").asInt();
                if (line.path("tools").isArray()) {
                    state.tools = toolSets.add(line.get("tools")).size() - 1;
                }
                request(state);
            }
            case "reply" -> {
                state.waiting = false;
                state.usage = line.path("usage");
                state.sizes.count(state.usage);
                spend(state.usage);
            }
            case "spent" -> spend(line.path("usage"));
            case "notice" -> notice(line, state);
            case "rewrite" -> rewrite(line, state);
            case "end" ->
                frame("end", state)
                        .put("about", line.path("stop").asText())
                        .put("text", line.path("text").asText())
                        .put("fault", line.path("fault").asText());
            default -> {} // A newer agent may write more.
        }
    }

    private void notice(JsonNode line, ConversationState state) {
        String kind = line.path("kind").asText();
        if (kind.equals("context")) { // The chart says it better.
            run.put("window", line.path("window").asLong());
            return;
        }
        if (line.has("after")) {
            hasFigures = true;
            state.sizes.compacted(
                    line.path("before").asLong(), line.path("after").asLong());
        }
        if (kind.matches("refused|allowed")) {
            run.put("gate", true);
            state.refused = kind.equals("refused");
        }
        frame("notice", state)
                .put("about", kind)
                .put("text", line.path("text").asText())
                .put("waiting", state.waiting);
    }

    private void message(ObjectNode line, ConversationState state) {
        ObjectNode message = essentials(line, state);
        int number = messages.add(message).size() - 1;
        state.list.add(number);
        state.sizes.grow(bytes(message));
        switch (line.path("role").asText()) {
            case "assistant" -> {
                line.path("calls")
                        .forEach(call -> state.calls.put(call.path("id").asText(), call));
                frame("reply", state).put("message", number).set("usage", state.usage);
            }
            case "tool" -> {
                boolean refused = line.path("failed").asBoolean()
                        && (state.refused || line.path("refused").asBoolean());
                state.refused = false;
                if (refused) {
                    run.put("gate", true);
                    run.withArray("refusals").add(number);
                }
                frame("result", state)
                        .put("message", number)
                        .set("call", state.calls.remove(line.path("call_id").asText()));
            }
            case "note" -> frame("note", state).put("message", number);
            default -> {}
        }
    }

    private void request(ConversationState state) {
        state.sizes.request();
        ArrayNode fresh = frame("request", state)
                .put("list", state.listNumber)
                .put("count", state.list.size())
                .put("tools", state.tools)
                .putArray("fresh");
        state.list
                .valueStream()
                .filter(number -> state.sent.add(number.asInt()))
                .forEach(fresh::add);
        state.waiting = true;
    }

    private void rewrite(JsonNode line, ConversationState state) {
        ArrayNode old = state.list;
        int oldNumber = state.listNumber;
        List<JsonNode> after = line.path("messages")
                .valueStream()
                .<JsonNode>map(message -> essentials(message, state))
                .toList();
        int[] places = RetainedMessages.places(
                old.valueStream().map(number -> messages.path(number.asInt())).toList(), after);
        state.list = lists.addArray();
        state.listNumber = lists.size() - 1;
        for (int i = 0; i < after.size(); i++) {
            state.list.add(
                    places[i] == RetainedMessages.NEW
                            ? messages.add(after.get(i)).size() - 1
                            : old.path(places[i]).asInt());
        }
        state.sizes.rewritten(after.stream().mapToLong(Frames::bytes).sum(), hasFigures);
        hasFigures = false;
        frame("rewrite", state)
                .put("before", oldNumber)
                .put("list", state.listNumber)
                .put("count", state.list.size());
        if (state.waiting) { // The request overflowed, and goes again.
            request(state);
        }
    }

    /** To a subagent, the user is its parent. */
    private static ObjectNode essentials(JsonNode line, ConversationState state) {
        ObjectNode message = Json.object();
        Stream.of("role", "text", "calls", "call_id", "failed", "opaque", "sent")
                .filter(line::has)
                .forEach(field -> message.set(field, line.get(field)));
        return state.number > 0 && line.path("role").asText().equals("user") ? message.put("from", "parent") : message;
    }

    private static long bytes(JsonNode message) {
        return (message.has("sent") ? message.path("sent") : message).toString().getBytes(UTF_8).length;
    }

    private void spend(JsonNode usage) {
        total += usage.path("input_tokens").asLong()
                + usage.path("output_tokens").asLong();
    }

    private ObjectNode frame(String kind, ConversationState state) {
        ObjectNode frame = frames.addObject()
                .put("kind", kind)
                .put("agent", state.number)
                .put("step", state.step)
                .put("total", total);
        state.sizes.mark(frame);
        return frame;
    }
}
