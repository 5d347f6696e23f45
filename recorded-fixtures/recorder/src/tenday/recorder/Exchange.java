package tenday.recorder;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import tenday.chat.ChatCall;

/** One request, and what came back. */
record Exchange(JsonNode request, int status, JsonNode response) {

    /** A parent, each subagent and the summaries are conversations of their own, which may run side by side. */
    static String strandOf(JsonNode request) {
        return request.has("tools") ? request.at("/messages/1/content").asText() : "";
    }

    String state() {
        return strandOf(request);
    }

    /** The messages since the model last spoke. */
    List<JsonNode> news() {
        List<JsonNode> news = new ArrayList<>();
        for (JsonNode message : request.path("messages")) {
            if (message.path("role").asText().matches("assistant|system")) {
                news.clear();
            } else {
                news.add(message);
            }
        }
        return news;
    }

    /** Any other tool's result is all in the agent's own words. */
    boolean showsAFileOrOutput(JsonNode result) {
        return request.path("messages")
                .valueStream()
                .flatMap(message -> ChatCall.allIn(message).stream())
                .anyMatch(call -> call.id().equals(result.path("tool_call_id").asText())
                        && call.name().matches("bash|read_file"));
    }
}
