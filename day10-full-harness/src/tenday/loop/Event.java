package tenday.loop;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Something that happened in a run. Its text may be a model's or a tool's, so escape it before you show it. */
public sealed interface Event {
    /** The tokens that this tells of, an inner loop's too. */
    default Optional<Usage> cost() {
        if (this instanceof Inner inner) {
            return inner.event().cost();
        } else if (this instanceof Replied replied) {
            return Optional.of(replied.reply().usage());
        }
        return this instanceof Spent spent ? Optional.of(spent.usage()) : Optional.empty();
    }

    /** A request is about to be sent. */
    record Asking(int step, List<Message> messages, List<ToolSpec> tools) implements Event {}

    /** A piece of the text of a reply that is still arriving. If the request fails, it is void. */
    record Writing(String text) implements Event {}

    /** The whole reply has come. */
    record Replied(Reply reply) implements Event {}

    /** The loop now waits for this call, which may yet be refused. Its result comes as {@link Added}. */
    record Calling(ToolCall call) implements Event {}

    /** A message joined the end of the conversation. */
    record Added(Message message) implements Event {}

    /**
     * The harness did something of its own accord.
     *
     * @param kind one word, for the trace and for the console's margin
     * @param figures the numbers in the text, by name, for a program to read
     */
    record Notice(String kind, String text, Level level, Map<String, Long> figures) implements Event {
        /** How much it matters to the user. */
        public enum Level {
            /** Only to someone who follows every step. */
            DETAIL,
            INFO,
            /** The text is a diff of what was changed. */
            CHANGE,
            WARNING
        }

        public Notice(String kind, String text, Level level) {
            this(kind, text, level, Map.of());
        }

        public Notice(String kind, String text) {
            this(kind, text, Level.WARNING);
        }

        public Notice with(Map<String, Long> numbers) {
            return new Notice(kind, text, level, numbers);
        }

        public static Notice detail(String kind, String text) {
            return new Notice(kind, text, Level.DETAIL);
        }

        public static Notice info(String kind, String text) {
            return new Notice(kind, text, Level.INFO);
        }
    }

    /** These messages took the place of the whole conversation. */
    record Rewritten(List<Message> messages) implements Event {}

    /** Tokens went on a request that was not a step of the loop. */
    record Spent(Usage usage) implements Event {}

    /** An event of another loop, which runs inside the tool call with this id. */
    record Inner(String callId, String name, Event event) implements Event {}
}
