package other;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import other.Conversation.Entry;

/** Has the model boil down messages, in several pieces if one request would be too large. */
final class Summariser {
    private Summariser() {}

    static String summarise(List<Entry> entries, int window, Provider provider) throws Overflow {
        String rest = transcript(entries);
        StringBuilder summary = new StringBuilder();
        while (!rest.isEmpty()) {
            String piece = rest;
            while (Json.tokens(request(piece)) > window) {
                piece = Shortened.head(piece, piece.length() * 9 / 10);
                if (piece.isEmpty()) {
                    throw Stop.limit("No logbook fits a window of " + window + " tokens.");
                }
            }
            summary.append(ask(piece, provider)).append('\n');
            rest = rest.substring(piece.length());
        }
        return summary.toString();
    }

    private static String ask(String piece, Provider provider) throws Overflow {
        for (int tries = 0; tries < Variant.pick(1, 3); tries++) {
            Reply reply = provider.ask(request(piece), Json.array());
            if (reply.isWhole() && !reply.text().isBlank()) {
                return reply.text();
            }
        }
        throw Stop.limit("The model wrote no logbook, so nothing can be thrown out.");
    }

    private static ArrayNode request(String piece) {
        String order = "Boil this down to a logbook entry. Keep the facts.";
        if (Variant.most()) {
            return Json.array().add(Json.message("system", order)).add(Json.message("user", piece));
        }
        return Json.array().add(Json.message("user", order + "\n" + piece));
    }

    private static String transcript(List<Entry> entries) {
        StringBuilder text = new StringBuilder();
        for (Entry entry : entries) {
            text.append(entry.message.path("role").asText()).append("> ");
            text.append(Json.text(entry.message)).append('\n');
            for (JsonNode call : entry.message.path("tool_calls")) {
                text.append(call.at("/function/name").asText()).append(' ');
                text.append(call.at("/function/arguments").asText()).append('\n');
            }
        }
        return text.toString();
    }
}
