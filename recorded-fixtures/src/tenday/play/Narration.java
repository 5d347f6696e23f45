package tenday.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tenday.chat.ChatRequest;
import tenday.console.Console;
import tenday.run.Ending;
import tenday.text.Json;
import tenday.text.Text;

/** Tells a playing on the console, step by step. */
public record Narration(Console console) {
    public void tell(Playing playing) {
        tell(playing.trace());
        if (!playing.escapes().isEmpty()) {
            console.notice("outside", playing.escapes());
        }
        if (!playing.fault().isEmpty()) {
            console.remark("");
            console.notice("failed", playing.fault());
        }
    }

    private void tell(List<ObjectNode> trace) {
        Map<String, List<String>> conversations = new HashMap<>();
        for (ObjectNode line : trace) {
            List<String> roles =
                    conversations.computeIfAbsent(line.path("inside").asText(), inside -> new ArrayList<>());
            switch (line.path("type").asText()) {
                case "message" -> {
                    roles.add(roleOf(line));
                    if (!isTheAnswer(line, trace)) {
                        message(line);
                    }
                }
                case "request" -> {
                    console.sent(line.path("step").asInt(), roles);
                    if (line.has("inside")) {
                        console.aside("sub", "This step is a subagent's.");
                    }
                }
                case "rewrite" -> {
                    console.notice(
                            "rewrite",
                            Text.count(roles.size(), "message") + " became "
                                    + line.path("messages").size() + ".");
                    roles.clear();
                    line.path("messages").forEach(message -> roles.add(roleOf(message)));
                }
                case "notice" ->
                    console.notice(
                            switch (line.path("kind").asText()) {
                                case "compact" -> "compact";
                                case "provider" -> "server";
                                default -> "harness";
                            },
                            line.path("text").asText());
                case "end" -> end(line.path("stop").asText(), line.path("text").asText());
                default -> {}
            }
        }
    }

    /** That is told as the ending. */
    private static boolean isTheAnswer(JsonNode message, List<ObjectNode> trace) {
        JsonNode end = trace.get(trace.size() - 1);
        return message.equals(trace.get(trace.size() - 2))
                && message.path("text").asText().strip().equals(end.path("text").asText());
    }

    private static String roleOf(JsonNode message) {
        return ChatRequest.role(message.path("sent"));
    }

    private void message(JsonNode message) {
        String text = message.path("text").asText();
        switch (message.path("role").asText()) {
            case "user" -> {
                if (!message.has("inside")) {
                    console.user(text);
                }
            }
            case "note" -> console.aside("harness", text);
            case "tool" -> console.result(text);
            case "assistant" -> {
                console.model(text.isBlank() && !message.has("calls") ? "(an empty reply)" : text);
                message.path("calls")
                        .forEach(call -> console.call(
                                call.path("name").asText(),
                                Json.parse(call.path("arguments").asText())));
            }
            default -> {}
        }
    }

    private void end(String name, String text) {
        if (name.equals("done")) {
            console.ending(Ending.done(text));
        } else {
            console.stopped(Ending.failed(name, text));
        }
    }
}
