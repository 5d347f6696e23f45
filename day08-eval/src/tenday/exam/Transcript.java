package tenday.exam;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tenday.chat.ChatCall;
import tenday.chat.Content;
import tenday.text.Text;

/** What an agent and its model said to each other, as text for a person. Each request adds only what is new in it. */
final class Transcript {
    private static final int MAX_CHARS = 4_000_000;

    private final StringBuilder text = new StringBuilder();
    private List<JsonNode> lastSent = List.of();

    synchronized void asked(JsonNode request) {
        List<JsonNode> messages = request.path("messages").valueStream().toList();
        int known = 0;
        while (known < Math.min(messages.size(), lastSent.size())
                && messages.get(known).equals(lastSent.get(known))) {
            known++;
        }
        lastSent = messages;
        for (JsonNode message : messages.subList(known, messages.size())) {
            String role = message.path("role").asText();
            if (!role.equals("assistant")) { // Those were written down as the model sent them.
                add(role, Content.text(message));
            }
        }
    }

    /** Takes a whole reply, or the chunks of a streamed one. */
    synchronized void replied(List<JsonNode> chunks) {
        List<JsonNode> parts = chunks.stream()
                .flatMap(chunk -> Stream.of(chunk.at("/choices/0/message"), chunk.at("/choices/0/delta")))
                .toList();
        List<String> said = new ArrayList<>();
        parts.forEach(part -> said.add(Content.text(part)));
        parts.stream()
                .flatMap(part -> ChatCall.allIn(part).stream())
                .forEach(call ->
                        said.add((call.name().isEmpty() ? "" : "\n[calls " + call.name() + "] ") + call.arguments()));
        add("model", String.join("", said));
    }

    synchronized void add(String speaker, String words) {
        if (text.length() < MAX_CHARS) {
            text.append(Text.visible("--- " + speaker + "\n" + words.strip() + "\n\n"));
            text.append(text.length() < MAX_CHARS ? "" : "[The rest is left out.]\n");
        }
    }

    synchronized String text() {
        return text.toString();
    }
}
