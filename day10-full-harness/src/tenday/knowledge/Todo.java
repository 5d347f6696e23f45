package tenday.knowledge;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import tenday.loop.Arguments;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Message;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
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
        list = items.valueStream().map(Todo::line).collect(joining("\n", HEADING, ""));
        return list;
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
        Optional<String> inSight = latestIn(conversation.messages());
        if (list.isEmpty()) {
            list = inSight.orElse(""); // The conversation may be older than this loop.
        } else if (!inSight.orElse("").startsWith(list) && (list.contains("\n[ ] ") || list.contains("\n[>] "))) {
            conversation.add(new Message.Note(list));
        }
    }

    public String list() {
        return list;
    }

    /** A list in the messages is at least as new as one that was kept when they were compacted. */
    public void restore(String kept, List<Message> messages) {
        list = latestIn(messages).orElse(kept);
    }

    private static Optional<String> latestIn(List<Message> messages) {
        return messages.stream()
                .map(Message::text)
                .filter(text -> text.startsWith(HEADING))
                .reduce((earlier, later) -> later);
    }
}
