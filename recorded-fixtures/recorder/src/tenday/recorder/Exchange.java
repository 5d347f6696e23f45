package tenday.recorder;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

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
}
