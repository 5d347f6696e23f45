package other;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Notices steps that bring nothing new. */
final class IdleWatch {
    private final Set<List<Object>> known = new HashSet<>();
    private boolean progress;
    private int idleSteps;

    private int compactions;

    /** After a compaction the model may need to look at anything again. */
    void noteCompactions(int count) {
        if (count != compactions) {
            known.clear();
        }
        compactions = count;
    }

    void observe(JsonNode call, String result) {
        String raw = call.at("/function/arguments").asText();
        // Parsed, so that other spacing or another order of keys is still the same call.
        JsonNode parsed = Json.parse(raw);
        Object arguments = parsed.isMissingNode() ? raw : parsed;
        progress |= known.add(List.of(call.at("/function/name").asText(), arguments, result));
    }

    /** Gives a warning for the model when one is due. */
    Optional<String> endStep() {
        idleSteps = progress ? 0 : idleSteps + 1;
        progress = false;
        if (idleSteps >= 4) {
            throw Stop.limit("The model is treading water.");
        }
        boolean due = idleSteps == 2 || (idleSteps == 3 && Variant.most());
        return due ? Optional.of("(You are treading water. Change tack.)") : Optional.empty();
    }
}
