package tenday.chat;

import com.fasterxml.jackson.databind.JsonNode;

/** The words in a model's message. Providers put them in a string, in a list of parts, or in a refusal. */
public final class Content {
    private Content() {}

    public static String text(JsonNode message) {
        JsonNode content = message.path("content");
        StringBuilder text = new StringBuilder(content.isTextual() ? content.asText() : "");
        for (JsonNode part : content) {
            if (part.path("type").asText().equals("text")) {
                text.append(part.path("text").asText(""));
            }
        }
        return text.isEmpty() ? message.path("refusal").asText("") : text.toString();
    }
}
