package other;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.UUID;
import other.Conversation.Entry;

/** Keeps this workspace's conversations, one file for each run. */
final class SavedConversations {
    private final Path folder;
    private final Path file;

    SavedConversations() {
        UUID workspace = UUID.nameUUIDFromBytes(Workspace.ROOT.toString().getBytes(UTF_8));
        folder = Environment.agentHome().resolve("diaries").resolve(workspace.toString());
        file = folder.resolve(
                System.currentTimeMillis() + "-" + ProcessHandle.current().pid() + ".json");
    }

    void save(Conversation conversation) {
        ArrayNode saved = Json.array();
        for (Entry entry : conversation.entries()) {
            saved.addObject().put("isTask", entry.isTask).set("message", KeyMask.hideAll(entry.message));
        }
        try {
            Files.createDirectories(folder);
            // A temporary file is the user's alone, and the move means that a crash leaves no half file.
            Path draft = Files.createTempFile(folder, "draft", ".tmp");
            Files.write(draft, saved.toString().getBytes(UTF_8));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Terminal.note("The diary went unwritten: " + e.getMessage());
        }
    }

    void restoreLatest(Conversation conversation) throws IOException {
        Path latest = Listing.children(folder).stream()
                .filter(path -> path.toString().endsWith(".json"))
                .max(Comparator.naturalOrder())
                .orElseThrow(() -> Stop.misuse("This folder has no diary to pick up."));
        Deque<JsonNode> unanswered = new ArrayDeque<>();
        for (JsonNode saved : Json.parse(Files.readString(latest, UTF_8))) {
            if (saved.path("message") instanceof ObjectNode message) {
                conversation.add(message).isTask = saved.path("isTask").asBoolean();
                message.path("tool_calls").forEach(unanswered::addLast);
                if (Json.hasRole(message, "tool")) {
                    unanswered.pollFirst();
                }
            }
        }
        for (JsonNode call : unanswered) {
            conversation.add(Json.result(call, "The lights went out here. It may or may not have run."));
        }
    }
}
