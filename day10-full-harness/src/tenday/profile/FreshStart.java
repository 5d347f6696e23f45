package tenday.profile;

import java.util.List;
import java.util.Optional;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.Message;
import tenday.loop.Reply;
import tenday.run.Stop;

/**
 * When the user's check sends an answer back, takes the failed try out of the conversation. A small model that can see
 * its wrong answer repeats it.
 */
public final class FreshStart implements Hook {
    private final Optional<NamedFiles> files;
    private boolean answered;

    public FreshStart(Optional<NamedFiles> files) {
        this.files = files;
    }

    /** Hears of each answer that is about to be checked. */
    public Hook lastHook() {
        return new Hook() {
            @Override
            public boolean accepts(Reply answer, Conversation conversation) {
                answered = true;
                return true;
            }
        };
    }

    @Override
    public void beforeStep(int step, Conversation conversation) throws Stop, InterruptedException {
        boolean sentBack = answered && step > 1;
        answered = false;
        List<Message> messages = conversation.messages();
        if (!sentBack || !(messages.get(messages.size() - 1) instanceof Message.Note why)) {
            return;
        }
        for (int i = messages.size() - 1; i >= 0; i--) {
            if (messages.get(i) instanceof Message.User task) {
                conversation.replace(messages.subList(0, i + 1));
                if (files.isPresent()) {
                    files.get().show(task, conversation);
                }
                conversation.add(why);
                return;
            }
        }
    }
}
