package tenday.progress;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tenday.loop.Message;
import tenday.loop.ToolCall;

/** The calls of one reply and their results, without what differs between two tries of the same thing. */
record Round(Set<Move> moves) {
    private static final Set<Integer> COULD_NOT_RUN = Set.of(126, 127);

    private static final Pattern SLEEPS = Pattern.compile("(?:^|[;&|({\n]|\\b(?:do|then|else) )[ \\t]*sleep +[1-9]");

    /** Arguments are compared as JSON, so the order of their fields does not matter. */
    record Move(String tool, Object arguments, String result, boolean failed) {}

    /** The round at the end of these messages. Empty if the model's last reply had no calls. */
    static Optional<Round> last(List<Message> messages) {
        Map<String, Message.Result> results = new HashMap<>();
        for (int i = messages.size() - 1; i >= 0; i--) {
            if (messages.get(i) instanceof Message.Result result) {
                results.put(result.callId(), result);
            } else if (messages.get(i) instanceof Message.Assistant reply) {
                Set<Move> moves = reply.calls().stream()
                        .map(call -> move(call, requireNonNull(results.get(call.id()))))
                        .collect(Collectors.toSet());
                return moves.isEmpty() ? Optional.empty() : Optional.of(new Round(moves));
            }
        }
        return Optional.empty();
    }

    private static Move move(ToolCall call, Message.Result result) {
        return new Move(
                call.name(),
                call.json().isObject() ? call.json() : call.arguments(),
                result.text().replaceAll("output-\\d+\\.txt", ""), // Each saved output has a new number.
                result.failed() || COULD_NOT_RUN.contains(result.exitCode().orElse(0)));
    }

    boolean allFailed() {
        return moves.stream().allMatch(Move::failed);
    }

    /** Whether the model let time pass on purpose. Then the same call may well give another result next time. */
    boolean waits() {
        return moves.stream()
                .anyMatch(move -> !move.failed()
                        && move.arguments() instanceof JsonNode json
                        && SLEEPS.matcher(json.path("command").asText()).find());
    }
}
