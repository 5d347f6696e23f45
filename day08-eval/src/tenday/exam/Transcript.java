package tenday.exam;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
                add(role, words(message.path("content")));
            }
        }
    }

    /** Takes a whole reply, or the chunks of a streamed one. */
    synchronized void replied(List<JsonNode> chunks) {
        List<JsonNode> parts = chunks.stream()
                .flatMap(chunk -> Stream.of(chunk.at("/choices/0/message"), chunk.at("/choices/0/delta")))
                .toList();
        List<String> said = new ArrayList<>();
        parts.forEach(part -> said.add(words(part.path("content"))));
        parts.stream().flatMap(part -> part.path("tool_calls").valueStream()).forEach(call -> {
            String name = call.at("/function/name").asText("");
            said.add((name.isEmpty() ? "" : "\n[calls " + name + "] ")
                    + call.at("/function/arguments").asText(""));
        });
        add("model", String.join("", said));
    }

    synchronized void add(String speaker, String words) {
        if (text.length() < MAX_CHARS) {
            text.append(Text.visible("--- " + speaker + "\n" + words.strip() + "\n\n"));
            text.append(text.length() < MAX_CHARS ? "" : "[The rest is left out.]\n");
        }
    }

    private static String words(JsonNode content) {
        return content.isArray()
                ? content.valueStream()
                        .map(block -> block.path("text").asText(""))
                        .collect(joining("\n"))
                : content.asText("");
    }

    synchronized String text() {
        return text.toString();
    }
}
