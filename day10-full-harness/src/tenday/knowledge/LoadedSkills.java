package tenday.knowledge;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import tenday.context.Answered;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Message;
import tenday.loop.ToolException;
import tenday.run.Stop;
import tenday.text.Json;

/** Loads a skill that the user names, and tells the model when a compaction has taken one away. Run it before and after that. */
public final class LoadedSkills implements Hook {
    private final Skills skills;
    // The message that holds each skill's instructions.
    private final Map<String, Message> loaded = new TreeMap<>();

    // By identity: the user may well say the same thing twice.
    private final Set<Message> heard = Collections.newSetFromMap(new IdentityHashMap<>());

    LoadedSkills(Skills skills) {
        this.skills = skills;
    }

    @Override
    public void beforeStep(int step, Conversation conversation) throws Stop {
        Optional<Message.User> task = conversation.newTask().filter(heard::add);
        if (task.isPresent()) {
            loadIfNamed(task.get().text().strip().split("\\s", 2)[0], conversation);
        }
        List<Message> messages = conversation.messages();
        remember(messages);
        String lost = loaded.keySet().stream()
                .filter(name -> !messages.contains(loaded.get(name)))
                .collect(joining(", "));
        Message note = new Message.Note("To save room, the instructions of these skills were removed: " + lost
                + ". If you still need one, load it again with the skill tool.");
        if (!lost.isEmpty() && !messages.contains(note)) {
            conversation.add(note);
        }
    }

    private void loadIfNamed(String firstWord, Conversation conversation) throws Stop {
        String name = firstWord.replaceFirst("^/", "");
        try {
            if (firstWord.startsWith("/") && skills.names().contains(name)) {
                Message note = new Message.Note(
                        "The user asks you to follow the skill " + name + ":\n" + skills.loadForUser(name));
                conversation.add(note);
                loaded.put(name, conversation.filtered(note));
            }
        } catch (ToolException e) {
            throw Stop.usage(String.valueOf(e.getMessage()));
        }
    }

    /** A result counts as the model first gets it. If that was cut to fit, loading it again would not help. */
    public void remember(List<Message> messages) {
        List<Message> unseen = messages.subList(Conversation.firstUnseen(messages), messages.size());
        for (Answered answered : Answered.in(messages)) {
            JsonNode arguments = answered.call().name().equals(skills.spec().name())
                    ? answered.call().json()
                    : Json.object();
            String name = arguments.path("name").asText();
            if (skills.names().contains(name)
                    && arguments.path("file").asText("").isEmpty()
                    && !answered.result().failed()
                    && (!loaded.containsKey(name) || unseen.contains(answered.result()))) {
                loaded.put(name, answered.result());
            }
        }
    }
}
