package other;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The messages so far, and what the model knows from them. */
final class Conversation {
    /** A message, with what the agent must remember about it. That goes when the message goes. */
    static final class Entry {
        final ObjectNode message;
        boolean isTask;
        boolean reachedModel;
        Snapshot snapshot = Snapshot.NONE;

        Entry(ObjectNode message) {
            this.message = message;
        }

        void rewrite(String content) {
            message.put("content", content);
            snapshot = Snapshot.NONE;
        }
    }

    /** A whole file as the model got it, one char for each byte. */
    record Snapshot(String file, String bytes, boolean ownWriting) {
        static final Snapshot NONE = new Snapshot("", "", false);
    }

    int replacements;
    private final String system;
    private List<Entry> entries = new ArrayList<>();
    private Runnable listener = () -> {};

    Conversation(String system) {
        this.system = system;
    }

    void onChange(Runnable listener) {
        this.listener = listener;
    }

    List<Entry> entries() {
        return List.copyOf(entries);
    }

    void replace(List<Entry> replacement) {
        entries = new ArrayList<>(replacement);
        replacements++;
        listener.run();
    }

    Entry add(ObjectNode message) {
        return add(message, false);
    }

    private Entry add(ObjectNode message, boolean isTask) {
        Entry entry = new Entry(message);
        entry.isTask = isTask;
        entries.add(entry);
        listener.run();
        return entry;
    }

    void addTask(String task) {
        if (!entries.isEmpty() && Json.hasRole(entries.get(entries.size() - 1).message, "tool")) {
            add(Json.message("assistant", "Where was I?"));
        }
        add(Json.message("user", task), true);
    }

    int taskIndex() {
        int index = entries.size() - 1;
        while (!entries.get(index).isTask) {
            index--;
        }
        return index;
    }

    void appendToLast(String words) {
        ObjectNode last = entries.get(entries.size() - 1).message;
        last.put("content", Json.text(last) + "\n\n" + words);
    }

    void markSent() {
        entries.forEach(entry -> entry.reachedModel = true);
    }

    boolean knows(Path file, String bytes) {
        return entries.stream()
                .filter(entry -> entry.reachedModel || entry.snapshot.ownWriting())
                .map(entry -> entry.snapshot)
                .anyMatch(seen ->
                        seen.file().equals(file.toString()) && seen.bytes().equals(bytes));
    }

    ArrayNode toJson() {
        return toJson(entries);
    }

    /** The messages that a request would have if only these entries were left. */
    ArrayNode toJson(List<Entry> chosen) {
        ArrayNode messages = Json.array();
        if (!system.isEmpty()) {
            messages.add(Json.message("system", system));
        }
        chosen.forEach(entry -> messages.add(entry.message));
        return messages;
    }
}
