package tenday.classroom.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.chat.ChatRequest;
import tenday.chat.Content;
import tenday.text.Json;

/** The requests of one task that the person has answered. */
record PlayedRun(List<Step> steps) {
    static final PlayedRun EMPTY = new PlayedRun(List.of());

    record Step(ChatRequest request, ChatReply reply) {
        JsonNode message() {
            return reply.body().at("/choices/0/message");
        }

        boolean isText() {
            return !Content.text(message()).isBlank() && !message().has("tool_calls");
        }
    }

    PlayedRun with(Step step) {
        return new PlayedRun(Stream.concat(steps.stream(), Stream.of(step)).toList());
    }

    private Step last() {
        return steps.get(steps.size() - 1);
    }

    /** A request with no message of the model's begins a conversation. It still belongs here if this run gave rise to it. */
    boolean goesOnWith(ChatRequest request, boolean agentHasGone) {
        if (steps.isEmpty() || request.roles().contains("assistant")) {
            return true;
        }
        boolean isASubagent = openTasks()
                .anyMatch(task -> request.says(
                        "user", Json.parse(task.arguments()).path("prompt").asText("\0")));
        boolean followsASummary = asksForASummary(last().request()) && last().isText();
        boolean isARetry = !agentHasGone
                && !last().isText()
                && !last().message().has("tool_calls")
                && request.task().startsWith(last().request().task());
        return isASubagent || asksForASummary(request) || followsASummary || isARetry;
    }

    private boolean asksForASummary(ChatRequest request) {
        return request.tools().isEmpty() && !steps.get(0).request().tools().isEmpty();
    }

    /** The calls of task whose result has not come back in a request. */
    private Stream<ChatCall> openTasks() {
        return steps.stream()
                .flatMap(step -> ChatCall.allIn(step.message()).stream())
                .filter(call -> call.name().equals("task"))
                .filter(call -> steps.stream()
                        .allMatch(step -> step.request().resultOf(call.id()).isEmpty()));
    }

    /** The latest reply, if it was final: not a call, a failure, a subagent's report or a summary. */
    Optional<String> answer() {
        return !steps.isEmpty()
                        && last().isText()
                        && openTasks().findAny().isEmpty()
                        && !asksForASummary(last().request())
                ? Optional.of(Content.text(last().message()))
                : Optional.empty();
    }
}
