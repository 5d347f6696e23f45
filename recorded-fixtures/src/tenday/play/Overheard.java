package tenday.play;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.chat.Content;
import tenday.replay.Replay;
import tenday.text.Json;

/** Writes the trace of an agent that keeps none, from its requests and their replies. */
public final class Overheard {
    /** One conversation: the parent's or a subagent's. */
    private static final class Strand {
        final String inside;
        final String task;
        final Set<String> wellFormed = new HashSet<>();
        List<String> known = List.of();
        List<String> unanswered = List.of();
        boolean waiting;
        boolean answered;
        int step;

        Strand(String inside, String task) {
            this.inside = inside;
            this.task = task;
        }
    }

    private final List<ObjectNode> lines = new ArrayList<>();
    private final Deque<Strand> newestFirst = new ArrayDeque<>();
    private final Deque<String> unstartedTasks = new ArrayDeque<>();
    private boolean hasTools;
    private int afterLastReply;

    private Overheard() {}

    public static List<ObjectNode> lines(List<Replay.Exchange> exchanges, ObjectNode end) {
        Overheard trace = new Overheard();
        trace.lines.add(Json.object()
                .put("type", "start")
                .put("format", "tenday-trace")
                .put("version", 1)
                .put("model", "replay"));
        exchanges.forEach(exchange -> trace.hear(new ChatRequest(exchange.request()), exchange.response()));
        trace.lines.add(Json.object().put("type", "end").setAll(end));
        return trace.lines;
    }

    public static String trace(List<ObjectNode> lines) {
        return lines.stream().map(JsonNode::toString).collect(joining("\n"));
    }

    private void hear(ChatRequest request, JsonNode response) {
        JsonNode said = response.at("/choices/0/message");
        if (hasTools && request.tools().isEmpty() && said.isObject()) {
            Strand strand = newestFirst.getFirst();
            notice(strand, "compact", "A request with no tools. The model wrote:\n" + Content.text(said));
            line("spent", strand).set("usage", ChatReply.usageIn(response).toJson());
            return;
        }
        hasTools |= !request.tools().isEmpty();
        Strand strand = hasTools && request.tools().isEmpty() ? newestFirst.getFirst() : sent(request);
        if (!said.isObject()) {
            notice(strand, "provider", response.at("/error/message").asText("The provider gave no reply."));
            return;
        }
        strand.waiting = false;
        if (said.path("tool_calls").isEmpty() && Content.text(said).isBlank()) { // Few agents keep it in the list.
            notice(strand, "provider", "The reply is empty.");
            line("spent", strand).set("usage", ChatReply.usageIn(response).toJson());
            return;
        }
        line("reply", strand).set("usage", ChatReply.usageIn(response).toJson());
        line("message", strand).setAll(message(said, strand));
        afterLastReply = lines.size();
        boolean cutOff = response.at("/choices/0/finish_reason").asText().equals("length");
        List<ChatCall> calls = ChatCall.allIn(said);
        strand.answered = calls.isEmpty();
        calls.stream()
                .filter(call -> !cutOff && Json.parse(call.arguments()).isObject())
                .forEach(call -> strand.wellFormed.add(call.id()));
        strand.unanswered = said.path("tool_calls").findValuesAsText("id");
        strand.known =
                Stream.concat(strand.known.stream(), Stream.of(key(said))).toList();
        calls.stream().filter(call -> call.name().equals("task")).forEach(call -> unstartedTasks.add(call.id()));
    }

    private Strand sent(ChatRequest request) {
        List<String> keys = request.messages().stream().map(Overheard::key).toList();
        unstartedTasks.removeIf(id -> request.resultOf(id).isPresent());
        Strand strand = strandOf(request, keys);
        noteAChangeToTheLastMessage(request, keys, strand);
        if (startsWith(keys, strand.known)) {
            request.messages().stream()
                    .skip(strand.known.size())
                    .forEach(sent -> line("message", strand).setAll(message(sent, strand)));
        } else {
            // The latest results came before whatever led to the rewrite.
            for (JsonNode sent : request.messages()) {
                if (strand.unanswered.contains(sent.path("tool_call_id").asText())) {
                    line("message", strand).setAll(message(sent, strand));
                    lines.add(afterLastReply++, lines.remove(lines.size() - 1));
                }
            }
            ArrayNode messages = line("rewrite", strand).putArray("messages");
            request.messages().forEach(sent -> messages.add(message(sent, strand)));
            String first = request.task();
            if (strand.answered && first.length() > strand.task.length()) {
                notice(strand, "verify", "The task is sent again:\n" + first);
            }
        }
        strand.known = keys;
        strand.unanswered = List.of();
        if (!strand.waiting) { // Otherwise it is the same step, tried again.
            line("request", strand)
                    .put("step", ++strand.step)
                    .put("messages", keys.size())
                    .putArray("tools")
                    .addAll(request.tools());
        }
        strand.waiting = true;
        return strand;
    }

    /** An agent may append a warning to the last message, or turn a call that was written as text into a real one. */
    private void noteAChangeToTheLastMessage(ChatRequest request, List<String> keys, Strand strand) {
        int last = strand.known.size() - 1;
        if (last < 1
                || keys.size() <= last
                || startsWith(keys, strand.known)
                || !startsWith(keys, strand.known.subList(0, last))) {
            return;
        }
        if (keys.get(last).startsWith(strand.known.get(last))) {
            notice(
                    strand,
                    "progress",
                    keys.get(last).substring(strand.known.get(last).length()).strip());
            strand.known = keys.subList(0, last + 1);
        } else if (strand.answered && request.messages().get(last).has("tool_calls")) {
            ArrayNode messages = line("rewrite", strand).putArray("messages");
            request.messages().subList(0, last).forEach(sent -> messages.add(message(sent, strand)));
            strand.known = keys.subList(0, last);
        }
    }

    private void notice(Strand strand, String kind, String text) {
        line("notice", strand).put("kind", kind).put("text", text);
    }

    private Strand strandOf(ChatRequest request, List<String> keys) {
        Optional<Strand> continued = newestFirst.stream()
                .filter(strand -> startsWith(keys, strand.known))
                .findFirst();
        if (continued.isEmpty() && (newestFirst.isEmpty() || !unstartedTasks.isEmpty())) {
            newestFirst.addFirst(new Strand(requireNonNullElse(unstartedTasks.poll(), ""), request.task()));
            return newestFirst.getFirst();
        }
        // A conversation that was rewritten still has its task.
        return continued
                .or(() -> newestFirst.stream()
                        .filter(strand -> request.says("user", strand.task))
                        .findFirst())
                .orElse(newestFirst.getLast());
    }

    private static boolean startsWith(List<String> all, List<String> start) {
        return all.size() >= start.size() && all.subList(0, start.size()).equals(start);
    }

    /** What stays the same when an agent stores a message in its own way. */
    private static String key(JsonNode message) {
        return ChatRequest.role(message) + " " + message.path("tool_calls").findValuesAsText("id")
                + Content.text(message).strip();
    }

    private static ObjectNode message(JsonNode sent, Strand strand) {
        String text = Content.text(sent);
        boolean fromTheHarness = ChatRequest.role(sent).equals("user") && strand.step > 0 && !text.equals(strand.task);
        ObjectNode message = Json.object()
                .put("role", fromTheHarness ? "note" : ChatRequest.role(sent))
                .put("text", text)
                .put("call_id", sent.path("tool_call_id").asText());
        for (ChatCall call : ChatCall.allIn(sent)) {
            message.withArray("calls")
                    .addObject()
                    .put("id", call.id())
                    .put("name", call.name())
                    .put("arguments", call.arguments());
        }
        // The wire has no field for a failure, so this goes by the words that the course's agents begin one with.
        if (ChatRequest.role(sent).equals("tool") && text.startsWith("Error: ")) {
            boolean couldRun =
                    strand.wellFormed.contains(sent.path("tool_call_id").asText());
            message.put("failed", true).put("refused", couldRun && text.startsWith("Error: Not run: "));
        }
        return message.set("sent", sent);
    }

    private ObjectNode line(String type, Strand strand) {
        ObjectNode line = Json.object().put("type", type);
        lines.add(line);
        return strand.inside.isEmpty()
                ? line
                : line.put("inside", strand.inside).put("agent", "sub " + strand.inside);
    }
}
