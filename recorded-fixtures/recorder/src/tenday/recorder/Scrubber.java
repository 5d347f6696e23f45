package tenday.recorder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;
import tenday.text.Json;
import tenday.text.Keys;

/** Keeps out of a fixture whatever belongs to the one who recorded it. */
record Scrubber(Keys keys, String userHome) {
    private static final Pattern DEMO_FOLDER = Pattern.compile("(?:/[\\w.+-]+)*/tenday-\\d+(/workspace)?");
    private static final Pattern ACCOUNT =
            Pattern.compile("\\b(org|proj|user|acct)[-_](?=\\w*\\d)(?=\\w*[A-Za-z])[A-Za-z0-9]{16,}");

    /** Of a reply, the model's message and the counts. The ids around them name the account, and so do the headers. */
    static JsonNode essentials(JsonNode response) {
        if (!(response.deepCopy() instanceof ObjectNode kept)) {
            return response;
        }
        return kept.retain(
                kept.has("choices") ? List.of("choices", "usage", "error") : List.of("error", "message", "detail"));
    }

    String clean(String text) {
        String cleaned =
                DEMO_FOLDER.matcher(keys.hide(text)).replaceAll(folder -> folder.group(1) == null ? ".." : ".");
        cleaned = ACCOUNT.matcher(cleaned).replaceAll("$1-hidden");
        return userHome.length() > 1
                ? cleaned.replaceAll("(?<![\\w.])" + Pattern.quote(userHome) + "\\b", "~")
                : cleaned;
    }

    JsonNode clean(JsonNode json) {
        return Json.parse(clean(json.toString()));
    }
}
