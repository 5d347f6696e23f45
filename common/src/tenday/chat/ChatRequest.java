package tenday.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What an agent sent to the model. */
public record ChatRequest(JsonNode body) {
    public static final int BYTES_PER_TOKEN = 4;
    private static final Set<String> ROLES = Set.of("system", "developer", "user", "assistant", "tool");

    public List<JsonNode> messages() {
        return body.path("messages").valueStream().toList();
    }

    public List<String> roles() {
        return messages().stream().map(ChatRequest::role).toList();
    }

    public static String role(JsonNode message) {
        return message.path("role").asText();
    }

    /** The name, description and parameters of each tool that the model may call. */
    public List<JsonNode> tools() {
        return body.path("tool_choice").asText().equals("none")
                ? List.of()
                : body.path("tools")
                        .valueStream()
                        .map(tool -> tool.path("function"))
                        .toList();
    }

    public List<String> toolNames() {
        return tools().stream().map(tool -> tool.path("name").asText()).toList();
    }

    /** The first user message. */
    public String task() {
        return messages().stream()
                .filter(message -> role(message).equals("user"))
                .map(Content::text)
                .findFirst()
                .orElse("");
    }

    /** Whether any message has this text. */
    public boolean says(String text) {
        return messages().stream().anyMatch(message -> Content.text(message).contains(text));
    }

    /** Whether a message of this role has this text. */
    public boolean says(String role, String text) {
        return messages().stream()
                .anyMatch(message ->
                        role(message).equals(role) && Content.text(message).contains(text));
    }

    public Optional<String> resultOf(String callId) {
        return messages().stream()
                .filter(message -> role(message).equals("tool")
                        && message.path("tool_call_id").asText().equals(callId))
                .map(Content::text)
                .findFirst();
    }

    /** The part that a provider counts and caches. */
    public byte[] prompt() {
        return (body.path("tools").toString() + body.path("messages")).getBytes(UTF_8);
    }

    public int tokens() {
        return prompt().length / BYTES_PER_TOKEN;
    }

    /** Why a real provider would refuse it, in words that follow "the request". */
    public Optional<String> fault() {
        if (!body.isObject()) {
            return Optional.of("is not a JSON object");
        }
        if (!body.path("messages").isArray() || body.path("messages").isEmpty()) {
            return Optional.of("has no list of \"messages\"");
        }
        if (body.hasNonNull("tools") && !body.path("tools").isArray()) {
            return Optional.of("has \"tools\" that is " + (body.path("tools").isTextual() ? "a string" : "one object")
                    + ", and not a JSON list");
        }
        Set<String> asked = new HashSet<>();
        for (JsonNode message : messages()) {
            Optional<String> fault = faultIn(message, asked);
            if (fault.isPresent()) {
                return fault;
            }
            message.path("tool_calls").forEach(call -> asked.add(call.path("id").asText()));
        }
        return pairingFault()
                .map(fault ->
                        "has " + fault + ". Each call needs one result, straight after the message that makes it");
    }

    /** The first call that lacks its result, or result that lacks its call. */
    public Optional<String> pairingFault() {
        List<String> waiting = new ArrayList<>();
        for (JsonNode message : messages()) {
            if (role(message).equals("tool")) {
                String id = message.path("tool_call_id").asText();
                if (!waiting.remove(id)) {
                    return Optional.of("a result for \"" + id + "\", which is not a waiting call");
                }
            } else if (waiting.isEmpty()) {
                ChatCall.allIn(message).forEach(call -> waiting.add(call.id()));
            } else {
                break;
            }
        }
        return waiting.stream().findFirst().map(id -> "no result for the call \"" + id + "\"");
    }

    private static Optional<String> faultIn(JsonNode message, Set<String> asked) {
        JsonNode content = message.path("content");
        if (!ROLES.contains(role(message))) {
            return Optional.of("has a message whose \"role\" is not system, user, assistant or tool");
        } else if (!role(message).equals("assistant") && !content.isTextual() && !content.isArray()) {
            return Optional.of("has a " + role(message) + " message whose \"content\" is not a string");
        } else if (message.path("tool_calls")
                .valueStream()
                .anyMatch(call -> !call.at("/function/arguments").isTextual())) {
            return Optional.of(
                    "has a call whose \"arguments\" are not a string. Send the model's message back as it came");
        } else if (role(message).equals("tool") && !message.hasNonNull("tool_call_id")) {
            return Optional.of(
                    "has a tool result with no \"tool_call_id\", so the model cannot tell which call it answers");
        } else if (role(message).equals("tool")
                && !asked.contains(message.path("tool_call_id").asText())) {
            return Optional.of("has a tool result, but not the assistant message that asked for it (no call has the id "
                    + message.path("tool_call_id") + ")");
        }
        return Optional.empty();
    }
}
