package tenday.profile;

import java.util.ArrayList;
import java.util.List;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.run.Stop;

/** Sends a task and the notes that follow it as one message, which ends with the task. A small model obeys what it read last. */
record TaskLast(Model model) implements Model {
    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        List<Message> messages = conversation.messages();
        List<Message> joined = new ArrayList<>();
        for (int i = 0; i < messages.size(); i++) {
            Message message = messages.get(i);
            if (message instanceof Message.User) {
                StringBuilder text = new StringBuilder();
                while (i + 1 < messages.size() && messages.get(i + 1) instanceof Message.Note) {
                    text.append(messages.get(++i).text()).append("\n\n");
                }
                message = new Message.User(text + message.text());
            }
            joined.add(message);
        }
        return model.reply(Conversation.resume(joined, Listener.NOBODY), tools);
    }
}
