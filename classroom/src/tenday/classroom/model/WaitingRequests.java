package tenday.classroom.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.chat.Content;

/** The requests that wait for the person, oldest first, and the run that they belong to. */
final class WaitingRequests {
    private static final Duration SENT_TOGETHER = Duration.ofSeconds(2);

    /**
     * A request, and the place for its reply.
     *
     * @param firstNew the index of the first message that the request before did not have
     */
    record Waiting(
            int number, ChatRequest request, int firstNew, Instant arrived, CompletableFuture<ChatReply> reply) {}

    /** A request that has been answered. */
    record Step(ChatRequest request, ChatReply reply) {}

    private final List<Waiting> waiting = new ArrayList<>();
    private final List<Step> run = new ArrayList<>();
    private final Set<String> openTasks = new HashSet<>();
    private List<JsonNode> previous = List.of();
    private int requests;

    synchronized Waiting add(ChatRequest request) {
        // The server cannot see that a client has gone. An agent that starts over, or asks again, has given up on the
        // old request.
        boolean startsOver = !request.roles().contains("assistant");
        List<Waiting> abandoned = waiting.stream()
                .filter(old -> old.request().equals(request)
                        || (startsOver && old.arrived().plus(SENT_TOGETHER).isBefore(Instant.now())))
                .toList();
        abandoned.forEach(old ->
                old.reply().complete(ChatReply.error(409, "superseded", "A newer request took this one's place.")));
        waiting.removeAll(abandoned);
        openTasks.removeIf(id -> request.resultOf(id).isPresent());
        if (startsOver && (!abandoned.isEmpty() || hasEnded())) {
            run.clear();
            openTasks.clear();
            previous = List.of();
        }
        List<JsonNode> messages = request.messages();
        int same = 0;
        while (!startsOver
                && same < Math.min(previous.size(), messages.size())
                && previous.get(same).equals(messages.get(same))) {
            same++;
        }
        previous = messages;
        Waiting added = new Waiting(++requests, request, same, Instant.now(), new CompletableFuture<>());
        waiting.add(added);
        return added;
    }

    /** Whether the latest reply was a final answer: not a call, a failure, a subagent's report or a summary. */
    synchronized boolean hasEnded() {
        if (run.isEmpty()) {
            return false;
        }
        Step last = run.get(run.size() - 1);
        JsonNode message = last.reply().body().at("/choices/0/message");
        boolean isSummary = last.request().tools().isEmpty()
                && !run.get(0).request().tools().isEmpty();
        return !Content.text(message).isBlank() && !message.has("tool_calls") && openTasks.isEmpty() && !isSummary;
    }

    synchronized Optional<Waiting> first() {
        return waiting.stream().findFirst();
    }

    /** The request's number makes the call's id unique. */
    static ChatCall callFor(Waiting waiting, String name, String arguments) {
        return new ChatCall("call_" + waiting.number(), name, arguments);
    }

    synchronized void answer(Waiting answered, ChatReply reply) {
        if (waiting.remove(answered)) {
            JsonNode call = reply.body().at("/choices/0/message/tool_calls/0");
            if (call.at("/function/name").asText().equals("task")) {
                openTasks.add(call.path("id").asText());
            }
            run.add(new Step(answered.request(), reply));
            answered.reply().complete(reply);
        }
    }

    synchronized void refuseAll(ChatReply refusal) {
        waiting.forEach(unanswered -> unanswered.reply().complete(refusal));
        waiting.clear();
    }

    synchronized List<Step> latestRun() {
        return List.copyOf(run);
    }
}
