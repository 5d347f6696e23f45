package tenday.openai;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.settings.Target;
import tenday.text.Json;

/**
 * A conversation in the form that the strictest server takes. How a message is sent depends only on those before it,
 * so each request extends the last, and the server's cache still serves.
 */
public final class StrictHistory {
    // Mistral wants user and assistant to take turns, leaving calls and results aside. Joining two messages into one
    // would change what was already sent, so the missing turn is put between them.
    private static final String ASSISTANTS_TURN = "I will read your next message before I go on.";
    private static final String USERS_TURN = "Go on.";
    private static final String REASONING = "reasoning_content";

    private final Target target;
    private final List<Message> sent = new ArrayList<>();
    private final CallIds ids = new CallIds(List.of());
    private final Map<String, String> sentIds = new HashMap<>();
    private boolean userSpokeLast;
    private boolean needsReasoning;

    StrictHistory(Target target) {
        this.target = target;
        needsReasoning = target.model().matches("deepseek-(?!.*distill).*");
    }

    public static List<Message> of(List<Message> messages, Target target) {
        return new StrictHistory(target).extend(messages);
    }

    /** What is sent for these, after all that came before. */
    List<Message> extend(List<Message> messages) {
        sent.clear();
        messages.forEach(this::add);
        return List.copyOf(sent);
    }

    boolean isFor(Target other) {
        return target.source().equals(other.source()) && target.model().equals(other.model());
    }

    private void add(Message message) {
        if (message instanceof Message.Assistant said) {
            if (!userSpokeLast) {
                add(new Message.Note(USERS_TURN));
            }
            sent.add(forTarget(said));
            userSpokeLast = !said.calls().isEmpty();
        } else if (message instanceof Message.Result result) {
            String id = sentIds.getOrDefault(result.callId(), result.callId());
            sent.add(new Message.Result(id, result.text(), result.failed()));
        } else if (message instanceof Message.SystemPrompt) {
            sent.add(message);
        } else {
            if (userSpokeLast) {
                add(new Message.Assistant(ASSISTANTS_TURN, List.of(), "{}", "harness"));
            }
            sent.add(message);
            userSpokeLast = true;
        }
    }

    /** A model gets its own ids and reasoning back as they came, and none of another's. */
    private Message.Assistant forTarget(Message.Assistant said) {
        boolean own = said.isFrom(target.source());
        List<ToolCall> calls = new ArrayList<>();
        for (ToolCall call : said.calls()) {
            String id = ids.unused(own ? call.id() : "");
            sentIds.put(call.id(), id);
            // A model can make up any name, and a server may check those in the history too.
            String name = call.name().matches("[\\w-]{1,64}") ? call.name() : "unknown_tool";
            calls.add(new ToolCall(id, name, call.arguments(), call.cutOff(), own ? call.opaque() : "{}"));
        }
        // DeepSeek wants its field in every message, if only empty. Groq refuses it.
        needsReasoning |= own && Json.parse(said.opaque()).has(REASONING);
        String blank = needsReasoning ? Json.object().put(REASONING, "").toString() : "{}";
        return new Message.Assistant(said.text(), calls, own ? said.opaque() : blank, said.source());
    }
}
