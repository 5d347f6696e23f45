package tenday.classroom.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;

/** The requests that wait for the person, oldest first, and the run that they belong to. */
final class WaitingRequests {

    /**
     * A request, and the place for its reply.
     *
     * @param firstNew the index of the first message that the request before did not have
     * @param connection tells the connection that it came on from others
     */
    record Waiting(int number, ChatRequest request, int firstNew, int connection, CompletableFuture<ChatReply> reply) {}

    private final List<Waiting> waiting = new ArrayList<>();
    private PlayedRun run = PlayedRun.EMPTY;
    private List<JsonNode> previous = List.of();
    private int requests;
    private int latestConnection;
    private boolean agentHasGone;

    synchronized Waiting add(ChatRequest request, int connection) {
        if (!run.goesOnWith(request, agentHasGone)) {
            run = PlayedRun.EMPTY;
        }
        // An agent that goes on with a conversation has given up on its earlier request, even with the connection open.
        drop(old -> old.request().task().equals(request.task())
                && old.request().messages().size() < request.messages().size());
        latestConnection = connection;
        agentHasGone = false;
        boolean startsOver = !request.roles().contains("assistant");
        List<JsonNode> messages = request.messages();
        int same = 0;
        while (!startsOver
                && same < Math.min(previous.size(), messages.size())
                && previous.get(same).equals(messages.get(same))) {
            same++;
        }
        previous = messages;
        Waiting added = new Waiting(++requests, request, same, connection, new CompletableFuture<>());
        waiting.add(added);
        return added;
    }

    /** Nobody waits for the replies on this connection any more. */
    synchronized void hangUp(int connection) {
        drop(old -> old.connection() == connection);
        agentHasGone |= connection == latestConnection;
    }

    private void drop(Predicate<Waiting> isAbandoned) {
        waiting.stream().filter(isAbandoned).forEach(old -> old.reply().complete(ChatReply.dropped()));
        waiting.removeIf(isAbandoned);
    }

    /** It has ended, or else it opens a new connection for each request. */
    synchronized boolean agentHasGone() {
        return agentHasGone;
    }

    /** What waits stays, and becomes the first request of the new run. */
    synchronized void startANewRun() {
        run = PlayedRun.EMPTY;
    }

    synchronized boolean hasEnded() {
        return run.answer().isPresent();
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
            run = run.with(new PlayedRun.Step(answered.request(), reply));
            answered.reply().complete(reply);
        }
    }

    synchronized void refuseAll(ChatReply refusal) {
        waiting.forEach(unanswered -> unanswered.reply().complete(refusal));
        waiting.clear();
    }

    synchronized PlayedRun latestRun() {
        return run;
    }
}
