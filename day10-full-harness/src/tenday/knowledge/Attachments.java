package tenday.knowledge;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tenday.files.Workspace;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.Toolbox;
import tenday.run.Stop;
import tenday.text.Json;

/** Shows the model each file that the user names with an @. It calls read_file, so every guard applies. */
public final class Attachments implements Hook {
    private static final int MAX_FILES = 20;

    private final Toolbox tools;
    private final Workspace workspace;
    private final Listener listener;
    private final boolean skipsSeen;
    // By identity: the user may well say the same thing twice.
    private final Set<Message> handled = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Message, Path> shown = new HashMap<>();

    /** With {@code skipsSeen}, a file that the model has been shown whole is not sent again. */
    public Attachments(Toolbox tools, Workspace workspace, Listener listener, boolean skipsSeen) {
        this.skipsSeen = skipsSeen;
        this.tools = tools;
        this.workspace = workspace;
        this.listener = listener;
    }

    @Override
    public void beforeStep(int step, Conversation conversation) throws Stop, InterruptedException {
        List<Message> messages = conversation.messages();
        // What a compaction has taken out, the model can no longer rewrite from memory.
        for (Message note : List.copyOf(shown.keySet())) {
            if (!messages.contains(note)) {
                workspace.markUnseen(requireNonNull(shown.remove(note)));
            }
        }
        for (Message message : messages.subList(Conversation.firstUnseen(messages), messages.size())) {
            if (message instanceof Message.User && handled.add(message)) {
                attachAll(Mentions.in(message.text(), workspace), conversation);
                workspace.beforeStep(step, conversation); // These pages go with this very request.
            }
        }
    }

    private void attachAll(Mentions mentions, Conversation conversation) throws Stop, InterruptedException {
        mentions.missing().forEach(name -> warn("There is no file " + name + ", so it is not attached."));
        if (mentions.files().size() > MAX_FILES) {
            warn("Only the first " + MAX_FILES + " files of a message are attached.");
        }
        for (String name : mentions.files().stream().limit(MAX_FILES).toList()) {
            try {
                attach(name, conversation);
            } catch (Stop | InterruptedException e) {
                throw e;
            } catch (Exception e) {
                warn(name + " is not attached. " + e.getMessage());
            }
        }
    }

    private void attach(String name, Conversation conversation) throws Exception {
        if (skipsSeen && workspace.isAsSeen(workspace.resolve(name))) {
            return;
        }
        String arguments = Json.object().put("path", name).toString();
        Message.Result page = tools.run(new ToolCall("attached", "read_file", arguments, false, "{}"));
        Message note = new Message.Note("The user mentioned " + name
                + ". This is what read_file gives, and is not the user's words:\n" + page.text());
        conversation.add(note);
        if (page.failed()) {
            warn(name + " is not attached. " + page.text());
        } else {
            shown.put(conversation.filtered(note), workspace.resolve(name));
            listener.on(Event.Notice.info("file", name + " is attached."));
        }
    }

    private void warn(String text) {
        listener.on(new Event.Notice("warning", text));
    }
}
