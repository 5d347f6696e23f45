package tenday.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import tenday.chat.ChatRequest;

/** The rules of Mistral's API and templates, and Groq's, as public reports give them. */
public final class StrictServer {
    private StrictServer() {}

    public static Optional<String> fault(JsonNode request) {
        int turns = 0;
        String previous = "";
        for (JsonNode message : request.path("messages")) {
            String role = message.path("role").asText();
            boolean takesATurn = role.matches("user|assistant") && !message.has("tool_calls");
            if (takesATurn && role.equals("user") != (turns++ % 2 == 0)) {
                return Optional.of("roles must alternate");
            } else if (role.equals("user") && previous.equals("tool")) {
                return Optional.of("unexpected user after tool");
            } else if (message.has("reasoning_content")) {
                return Optional.of("reasoning_content is unsupported");
            }
            for (JsonNode call : message.path("tool_calls")) {
                if (!call.path("id").asText().matches("[a-zA-Z0-9]{9}")
                        || !call.at("/function/name").asText().matches("[\\w-]+")) {
                    return Optional.of("bad id or name in " + call);
                }
            }
            previous = role;
        }
        return previous.matches("user|tool")
                ? new ChatRequest(request).pairingFault()
                : Optional.of("the last word is not the user's");
    }

    public static boolean extendsRequest(JsonNode later, JsonNode earlier) {
        List<JsonNode> start = earlier.path("messages").valueStream().toList();
        return later.path("messages").valueStream().limit(start.size()).toList().equals(start);
    }
}
