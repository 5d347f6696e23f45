package other;

import com.fasterxml.jackson.databind.node.ArrayNode;

/** Sends a conversation inside the model's window, and learns when that is smaller than was set. */
final class Window {
    // No server reads less than this, so a smaller constant count is only careless reporting.
    private static final int SMALLEST_SERVER = 2048;

    private final Provider provider;
    private int tokens = Variant.since(5) ? Environment.window() : Integer.MAX_VALUE;
    private int lastSent;
    private int lastRead;

    Window(Provider provider) {
        this.provider = provider;
    }

    Reply send(Conversation conversation, ArrayNode tools) {
        for (int overflows = 1; ; overflows++) {
            try {
                new Compactor(conversation, tools, tokens).fit(provider);
                ArrayNode messages = conversation.toJson();
                Reply reply = provider.ask(messages, tools);
                if (Variant.since(5)) {
                    noticeDropping(Json.tokens(messages) + Json.tokens(tools), reply.promptTokens());
                }
                conversation.markSent();
                return reply;
            } catch (Overflow overflow) {
                if (overflows >= Variant.pick(4, 9)) {
                    throw Stop.failure(overflow.getMessage());
                }
                tokens = Math.min(tokens, overflow.window);
            }
        }
    }

    private void noticeDropping(int sent, int read) throws Overflow {
        boolean stuck =
                read >= lastRead && (read - lastRead) * 8 < sent - lastSent && sent > read && read >= SMALLEST_SERVER;
        lastSent = sent;
        lastRead = read;
        if (!stuck) {
            return;
        }
        String advice = "The server skips text. Try AGENT_CONTEXT_WINDOW=" + read;
        if (Variant.most()) {
            throw new Overflow(advice, read);
        }
        throw Stop.limit(advice);
    }
}
