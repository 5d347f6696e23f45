package tenday.classroom.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import tenday.text.Json;

/** One conversation of a run, as far as it has been read: the parent's or a subagent's. */
final class ConversationState {
    /** 0 for the parent, and then in the order in which the subagents appear. */
    final int number;

    final Set<Integer> sent = new HashSet<>();
    final Map<String, JsonNode> calls = new HashMap<>();
    final ContextSizes sizes = new ContextSizes();
    ArrayNode list;
    int listNumber;
    JsonNode usage = Json.object();
    int tools = -1;
    int step;
    boolean waiting;
    boolean refused;

    ConversationState(int number, ArrayNode lists) {
        this.number = number;
        list = lists.addArray();
        listNumber = lists.size() - 1;
    }
}
