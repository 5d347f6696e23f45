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
public final class TraceFromRequests {
    /** One conversation: the parent's or a subagent's. */
    private static final class ConversationState {
        final String inside;
        final String task;
        final Set<String> wellFormed = new HashSet<>();
        List<String> known = List.of();
        List<String> unanswered = List.of();
        boolean waiting;
        boolean answered;
        int step;

        ConversationState(String inside, String task) {
            this.inside = inside;
            this.task = task;
        }
    }

    private final List<ObjectNode> lines = new ArrayList<>();
    private final Deque<ConversationState> newestFirst = new ArrayDeque<>();
    private final Deque<String> unstartedTasks = new ArrayDeque<>();
    private boolean hasTools;
    private int afterLastReply;

    private TraceFromRequests() {}

    public static List<ObjectNode> lines(List<Replay.Exchange> exchanges, ObjectNode end) {
        TraceFromRequests trace = new TraceFromRequests();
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
            ConversationState state = newestFirst.getFirst();
            notice(state, "compact", "A request with no tools. The model wrote:\n" + Content.text(said));
            line("spent", state).set("usage", ChatReply.usageIn(response).toJson());
            return;
        }
        hasTools |= !request.tools().isEmpty();
        ConversationState state = hasTools && request.tools().isEmpty() ? newestFirst.getFirst() : sent(request);
        if (!said.isObject()) {
            notice(state, "provider", response.at("/error/message").asText("The provider gave no reply."));
            return;
        }
        state.waiting = false;
        if (said.path("tool_calls").isEmpty() && Content.text(said).isBlank()) { // Few agents keep it in the list.
            notice(state, "provider", "The reply is empty.");
            line("spent", state).set("usage", ChatReply.usageIn(response).toJson());
            return;
        }
        line("reply", state).set("usage", ChatReply.usageIn(response).toJson());
        line("message", state).setAll(message(said, state));
        afterLastReply = lines.size();
        boolean cutOff = response.at("/choices/0/finish_reason").asText().equals("length");
        List<ChatCall> calls = ChatCall.allIn(said);
        state.answered = calls.isEmpty();
        calls.stream()
                .filter(call -> !cutOff && Json.parse(call.arguments()).isObject())
                .forEach(call -> state.wellFormed.add(call.id()));
        state.unanswered = said.path("tool_calls").findValuesAsText("id");
        state.known = Stream.concat(state.known.stream(), Stream.of(key(said))).toList();
        calls.stream().filter(call -> call.name().equals("task")).forEach(call -> unstartedTasks.add(call.id()));
    }

    private ConversationState sent(ChatRequest request) {
        List<String> keys =
                request.messages().stream().map(TraceFromRequests::key).toList();
        unstartedTasks.removeIf(id -> request.resultOf(id).isPresent());
        ConversationState state = strandOf(request, keys);
        noteAChangeToTheLastMessage(request, keys, state);
        if (startsWith(keys, state.known)) {
            request.messages().stream()
                    .skip(state.known.size())
                    .forEach(sent -> line("message", state).setAll(message(sent, state)));
        } else {
            // The latest results came before whatever led to the rewrite.
            for (JsonNode sent : request.messages()) {
                if (state.unanswered.contains(sent.path("tool_call_id").asText())) {
                    line("message", state).setAll(message(sent, state));
                    lines.add(afterLastReply++, lines.remove(lines.size() - 1));
                }
            }
            ArrayNode messages = line("rewrite", state).putArray("messages");
            request.messages().forEach(sent -> messages.add(message(sent, state)));
            String first = request.task();
            if (state.answered && first.length() > state.task.length()) {
                notice(state, "verify", "The task is sent again:\n" + first);
            }
        }
        state.known = keys;
        state.unanswered = List.of();
        if (!state.waiting) { // Otherwise it is the same step, tried again.
            line("request", state)
                    .put("step", ++state.step)
                    .put("messages", keys.size())
                    .putArray("tools")
                    .addAll(request.tools());
        }
        state.waiting = true;
        return state;
    }

    /** An agent may append a warning to the last message, or turn a call that was written as text into a real one. */
    private void noteAChangeToTheLastMessage(ChatRequest request, List<String> keys, ConversationState state) {
        int last = state.known.size() - 1;
        if (last < 1
                || keys.size() <= last
                || startsWith(keys, state.known)
                || !startsWith(keys, state.known.subList(0, last))) {
            return;
        }
        if (keys.get(last).startsWith(state.known.get(last))) {
            notice(
                    state,
                    "progress",
                    keys.get(last).substring(state.known.get(last).length()).strip());
            state.known = keys.subList(0, last + 1);
        } else if (state.answered && request.messages().get(last).has("tool_calls")) {
            ArrayNode messages = line("rewrite", state).putArray("messages");
            request.messages().subList(0, last).forEach(sent -> messages.add(message(sent, state)));
            state.known = keys.subList(0, last);
        }
    }

    private void notice(ConversationState state, String kind, String text) {
        line("notice", state).put("kind", kind).put("text", text);
    }

    private ConversationState strandOf(ChatRequest request, List<String> keys) {
        Optional<ConversationState> continued = newestFirst.stream()
                .filter(state -> startsWith(keys, state.known))
                .findFirst();
        if (continued.isEmpty() && (newestFirst.isEmpty() || !unstartedTasks.isEmpty())) {
            newestFirst.addFirst(new ConversationState(requireNonNullElse(unstartedTasks.poll(), ""), request.task()));
            return newestFirst.getFirst();
        }
        // A conversation that was rewritten still has its task.
        return continued
                .or(() -> newestFirst.stream()
                        .filter(state -> request.says("user", state.task))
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

    private static ObjectNode message(JsonNode sent, ConversationState state) {
        String text = Content.text(sent);
        boolean fromTheHarness = ChatRequest.role(sent).equals("user") && state.step > 0 && !text.equals(state.task);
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
                    state.wellFormed.contains(sent.path("tool_call_id").asText());
            message.put("failed", true).put("refused", couldRun && text.startsWith("Error: Not run: "));
        }
        return message.set("sent", sent);
    }

    private ObjectNode line(String type, ConversationState state) {
        ObjectNode line = Json.object().put("type", type);
        lines.add(line);
        return state.inside.isEmpty() ? line : line.put("inside", state.inside).put("agent", "sub " + state.inside);
    }
}
