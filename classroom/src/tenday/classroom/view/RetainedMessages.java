package tenday.classroom.view;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** Finds which messages of a rewritten conversation were there before. Equal text is not enough, since steps can repeat. */
final class RetainedMessages {
    static final int NEW = -1;

    private RetainedMessages() {}

    /** For each message after the rewrite, its place before it. */
    static int[] places(List<JsonNode> before, List<JsonNode> after) {
        int[] places = new int[after.size()];
        // A rewrite keeps the latest steps, so of two equal messages it is the later that stayed.
        int end = before.size();
        for (int i = after.size() - 1; i >= 0; i--) {
            places[i] = isResult(after.get(i)) ? NEW : before.subList(0, end).lastIndexOf(after.get(i));
            end = places[i] == NEW ? end : places[i];
        }
        // A result is the same only as the one in its own place after the same call.
        for (int i = 1, call = 0; i < after.size(); i++) {
            call = isResult(after.get(i)) ? call : i;
            int place = places[call] + i - call;
            if (call != i
                    && places[call] != NEW
                    && place < before.size()
                    && before.get(place).equals(after.get(i))) {
                places[i] = place;
            }
        }
        return places;
    }

    private static boolean isResult(JsonNode message) {
        return message.path("role").asText().equals("tool");
    }
}
