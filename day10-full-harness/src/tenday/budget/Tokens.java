package tenday.budget;

import java.util.List;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolSpec;

/** Guesses token counts without a tokenizer. On prose and code it errs high: a fuse should blow early. */
public final class Tokens {
    private static final int PER_MESSAGE = 8;

    private Tokens() {}

    /** "Four characters a token" holds for English prose only. Digits and Chinese take several times as many. */
    public static long in(String text) {
        long sixths = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            sixths +=
                    c > 127 ? 12 : Character.isDigit(c) || c == '\n' ? 6 : Character.isLowerCase(c) || c == ' ' ? 2 : 4;
        }
        return (sixths + 5) / 6;
    }

    public static long in(Message message) {
        long tokens = PER_MESSAGE + in(message.text());
        if (message instanceof Message.Assistant assistant) {
            tokens += in(assistant.opaque());
            for (ToolCall call : assistant.calls()) {
                tokens += PER_MESSAGE + in(call.id()) + in(call.name()) + in(call.arguments()) + in(call.opaque());
            }
        }
        return tokens;
    }

    public static long in(List<Message> messages) {
        return messages.stream().mapToLong(Tokens::in).sum();
    }

    public static long inTools(List<ToolSpec> tools) {
        return tools.stream()
                .mapToLong(tool -> PER_MESSAGE + in(tool.name() + tool.description() + tool.parameters()))
                .sum();
    }
}
