package tenday.models;

import java.util.List;
import tenday.http.Diagnosis;
import tenday.http.ErrorKind;
import tenday.http.ProviderException;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Model;
import tenday.loop.Reply;
import tenday.loop.ToolSpec;
import tenday.run.Stop;

/** A saved conversation may not say which model wrote it. If this one refuses it, it is sent again as another's. */
record UnknownAuthors(Model model) implements Model {
    @Override
    public Reply reply(Conversation conversation, List<ToolSpec> tools) throws Stop, InterruptedException {
        try {
            return model.reply(conversation, tools);
        } catch (ProviderException refusal) {
            List<Message> marked = conversation.messages().stream()
                    .map(UnknownAuthors::asAnothers)
                    .toList();
            if (Diagnosis.of(refusal).kind() != ErrorKind.BAD_REQUEST || marked.equals(conversation.messages())) {
                throw refusal;
            }
            Reply reply = model.reply(Conversation.resume(marked, Listener.NOBODY), tools);
            conversation.replace(marked);
            return reply;
        }
    }

    private static Message asAnothers(Message message) {
        return message instanceof Message.Assistant said && said.source().isEmpty()
                ? new Message.Assistant(said.text(), said.calls(), said.opaque(), "another model")
                : message;
    }
}
