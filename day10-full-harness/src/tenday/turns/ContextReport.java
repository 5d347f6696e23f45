package tenday.turns;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tenday.budget.Tokens;
import tenday.loop.Message;
import tenday.loop.ToolSpec;
import tenday.text.Text;

/** Says what fills the window. */
final class ContextReport {
    private ContextReport() {}

    static String of(List<Message> messages, List<ToolSpec> tools, int window) {
        Map<String, Long> parts = new LinkedHashMap<>();
        parts.put("System prompt and instructions", tokens(Message.SystemPrompt.class, messages));
        parts.put("Descriptions of " + Text.count(tools.size(), "tool"), Tokens.inTools(tools));
        parts.put("Your messages", tokens(Message.User.class, messages));
        parts.put("The model's replies", tokens(Message.Assistant.class, messages));
        parts.put("Tool results", tokens(Message.Result.class, messages));
        parts.put("Summaries, attachments and notes", tokens(Message.Note.class, messages));
        parts.put("Free", Math.max(0, window - Tokens.in(messages) - Tokens.inTools(tools)));
        return parts.entrySet().stream()
                .map(part -> String.format(
                        Locale.ROOT,
                        "%n%,9d %3d%%  %s",
                        part.getValue(),
                        part.getValue() * 100 / window,
                        part.getKey()))
                .collect(joining("", "Estimated, of a window of " + Text.count(window, "token") + ":", ""));
    }

    private static long tokens(Class<? extends Message> kind, List<Message> messages) {
        return messages.stream().filter(kind::isInstance).mapToLong(Tokens::in).sum();
    }
}
