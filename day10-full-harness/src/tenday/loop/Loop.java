package tenday.loop;

import java.util.List;
import tenday.run.Stop;

/** Asks the model, runs the tools that it calls, and goes round again until it answers. */
public record Loop(Model model, Toolbox tools, List<Hook> hooks, Listener listener) {

    /** Returns the model's answer. However the run ends, every call in the conversation has its result. */
    public String run(Conversation conversation) throws Stop, InterruptedException {
        for (int step = 1; !Thread.interrupted(); step++) {
            for (Hook hook : hooks) {
                hook.beforeStep(step, conversation);
            }
            listener.on(new Event.Asking(step, conversation.messages(), tools.specs()));
            Reply reply = model.reply(conversation, tools.specs());
            listener.on(new Event.Replied(reply));
            conversation.add(reply.message());

            if (!reply.message().calls().isEmpty()) {
                Calls.run(reply.message().calls(), tools, conversation, listener);
            } else if (accepted(reply, conversation)) {
                return reply.message().text();
            }
        }
        throw new InterruptedException();
    }

    private boolean accepted(Reply answer, Conversation conversation) throws Stop, InterruptedException {
        for (Hook hook : hooks) {
            if (!hook.accepts(answer, conversation)) {
                return false;
            }
        }
        return true;
    }

    /** The same loop, with these hooks in place of its own. */
    public Loop withHooks(List<Hook> others) {
        return new Loop(model, tools, others, listener);
    }
}
