package tenday.knowledge;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import tenday.context.Answered;
import tenday.loop.Arguments;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Message;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.text.Json;
import tenday.text.Text;

/** A list that the model keeps for itself. The tool does nothing but say it back; the hook says it again after a compaction. */
public final class Todo implements Tool, Hook {
    private static final String HEADING = "Your to-do list:\n";
    private static final int MAX_ITEMS = 50;
    private static final ToolSpec SPEC = ToolSpec.of("todo", """
            Keep a to-do list for a task of many steps. Send the whole list each time, as items are started and done.
            """, """
            {"type": "object", "required": ["items"], "properties": {"items": {"type": "array", "items": {
              "type": "object", "required": ["text", "status"], "properties": {
                "text": {"type": "string"}, "status": {"enum": ["open", "doing", "done"]}}}}}}
            """);

    private volatile String list = "";

    @Override
    public ToolSpec spec() {
        return SPEC;
    }

    @Override
    public String run(Arguments arguments) throws ToolException {
        JsonNode items = arguments.json().path("items");
        if (items.size() > MAX_ITEMS) {
            throw new ToolException("A list has at most " + MAX_ITEMS + " items. Join some.");
        }
        list = listOf(items);
        return list;
    }

    private static String listOf(JsonNode items) {
        JsonNode meant = items.isTextual() ? Json.parse(items.asText()) : items; // A small model quotes it.
        return meant.valueStream().map(Todo::line).collect(joining("\n", HEADING, ""));
    }

    private static String line(JsonNode item) {
        String box = switch (item.path("status").asText()) {
            case "done" -> "[x] ";
            case "doing" -> "[>] ";
            default -> "[ ] ";
        };
        return box + Text.shorten(item.path("text").asText().replaceAll("\\s+", " "), 200);
    }

    @Override
    public void beforeStep(int step, Conversation conversation) {
        List<Message> messages = conversation.messages();
        String shown = conversation.filtered(new Message.Note(list)).text();
        if (list.isEmpty() && step == 1) {
            restore("", messages); // The conversation may be older than this loop.
        } else if (hasOpenItems()
                && messages.stream().noneMatch(message -> message.text().startsWith(shown))) {
            conversation.add(new Message.Note(list));
        }
    }

    private boolean hasOpenItems() {
        return list.contains("\n[ ] ") || list.contains("\n[>] ");
    }

    public String list() {
        return list;
    }

    /**
     * A call in the messages is at least as new as a list that was kept when they were compacted. Where neither is, our
     * own note will do. No result is ever read: a command can print anything.
     */
    public void restore(String kept, List<Message> messages) {
        Stream<String> noted = messages.stream()
                .filter(message ->
                        message instanceof Message.Note && message.text().startsWith(HEADING))
                .map(Message::text);
        Stream<String> called = Answered.in(messages).stream()
                .filter(answered -> answered.call().name().equals(SPEC.name()))
                .map(answered -> listOf(answered.call().json().path("items")));
        list = Stream.concat(kept.isEmpty() ? noted : Stream.of(kept), called).reduce("", (earlier, later) -> later);
    }
}
