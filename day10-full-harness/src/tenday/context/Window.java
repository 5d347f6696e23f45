package tenday.context;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tenday.budget.Tokens;
import tenday.loop.Message;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.settings.Settings;

/** How large the context window is, and how much of it a conversation fills. */
public final class Window {
    private static final int DEFAULT = 128_000;
    private static final int OLLAMAS_DEFAULT = 4_096;

    /** No server has a smaller one. A lower count that makes no sense is only a careless count. */
    static final int SMALLEST = 1_000;

    private static final Pattern STATED_SIZE = Pattern.compile(
            "(?:maximum \\w+ length is |context size \\(|tokens > |n_ctx: |context length of only )(\\d{3,9})");

    private final long toolTokens;
    private long size;
    // The last request, and the server's count of it.
    private List<Message> sent = List.of();
    private long counted;
    private long largestCount;
    private Totals sentTotals = Totals.NONE;
    // Real tokens to each estimated one. It stays at 1 unless our estimate turns out too low.
    private double density = 1;

    Window(long size, List<ToolSpec> tools) {
        this.size = size;
        toolTokens = Tokens.inTools(tools);
    }

    /** The protocol has no way to ask the server for it. */
    public static int sizeFor(Optional<Integer> given, Settings settings) throws Stop {
        boolean onOllamasPort = settings.get("AGENT_BASE_URL").orElse("").contains(":11434");
        return given.isPresent()
                ? given.get()
                : settings.positiveInt("AGENT_CONTEXT_WINDOW").orElse(onOllamasPort ? OLLAMAS_DEFAULT : DEFAULT);
    }

    long size() {
        return size;
    }

    long largestCount() {
        return largestCount;
    }

    void resize(long tokens) {
        size = tokens;
    }

    /** The server's count for what it has seen, and a cautious estimate for the rest. */
    long filledBy(List<Message> messages) {
        return extendsSent(messages)
                ? counted + estimate(messages.subList(sent.size(), messages.size()))
                : scaled(toolTokens) + estimate(messages);
    }

    /** What is left of the window after the parts that can never be removed. */
    long room(List<Message> messages) {
        return roomBeside(History.pinned(messages, firstPinned(messages)));
    }

    private long roomBeside(List<Message> kept) {
        return size - scaled(toolTokens) - estimate(kept);
    }

    /** This turn's words of the user's are kept. So are earlier ones, the latest first, until they would take half the room. */
    int firstPinned(List<Message> messages) {
        long left = unscaled(roomBeside(History.pinned(messages, messages.size()))) / 2;
        boolean metTheTask = false;
        boolean inEarlierTurn = false;
        for (int i = messages.size() - 1; i >= 0; i--) {
            Message message = messages.get(i);
            if (message instanceof Message.Assistant said) {
                inEarlierTurn |= metTheTask && said.calls().isEmpty();
            } else if (message instanceof Message.User) {
                metTheTask = true;
                left -= Tokens.in(message);
                if (left < 0 && inEarlierTurn) {
                    return i + 1;
                }
            }
        }
        return 0;
    }

    long estimate(List<Message> messages) {
        return scaled(Tokens.in(messages));
    }

    /** Turns real tokens into estimated ones, for cutting text to fit. */
    long unscaled(long tokens) {
        return (long) (tokens / density);
    }

    private long scaled(long estimate) {
        return (long) Math.ceil(estimate * density);
    }

    private boolean extendsSent(List<Message> messages) {
        return !sent.isEmpty()
                && messages.size() >= sent.size()
                && messages.subList(0, sent.size()).equals(sent);
    }

    /** Takes in the server's count of a request. Returns false if it is too low to be a count of all of it. */
    boolean record(List<Message> messages, long inputTokens) {
        boolean extended = extendsSent(messages);
        Totals before = extended ? sentTotals : Totals.NONE;
        List<Message> added = messages.subList(extended ? sent.size() : 0, messages.size());
        sentTotals = before.plus(added);
        long least = sentTotals.words() / 2; // Far fewer than any tokenizer makes.
        if (extended) { // Servers may leave old reasoning out, and that is no loss.
            least = Math.max(least, counted - before.reasoning() + (sentTotals.words() - before.words()) / 2);
        }
        boolean believable = inputTokens >= least - 50;
        sent = believable ? messages : List.of();
        counted = inputTokens;
        largestCount = Math.max(largestCount, inputTokens);
        density = Math.max(1, (double) inputTokens / (toolTokens + sentTotals.tokens()));
        return believable;
    }

    private record Totals(long tokens, long words, long reasoning) {
        static final Totals NONE = new Totals(0, 0, 0);

        Totals plus(List<Message> messages) {
            long thought = messages.stream()
                    .mapToLong(message -> message instanceof Message.Assistant said ? Tokens.in(said.opaque()) : 0)
                    .sum();
            return new Totals(tokens + Tokens.in(messages), words + wordsIn(messages), reasoning + thought);
        }
    }

    private static long wordsIn(List<Message> messages) {
        long words = 0;
        for (Message message : messages) {
            String text = message.text();
            for (int i = 0; i < text.length(); i++) {
                boolean starts = i == 0
                        || !Character.isLetterOrDigit(text.charAt(i - 1))
                        || (text.charAt(i) > 0x2E80 && i % 2 == 0);
                words += starts && Character.isLetterOrDigit(text.charAt(i)) ? 1 : 0;
            }
        }
        return words;
    }

    /** The server refused a request of about this many tokens. Goes by its own figure, if it gives a new one. */
    void shrink(long refused, String complaint) {
        Matcher stated = STATED_SIZE.matcher(complaint);
        long said = stated.find() ? Long.parseLong(stated.group(1)) : size;
        size = said < size ? said : Math.min(size, refused) * 3 / 4;
    }
}
