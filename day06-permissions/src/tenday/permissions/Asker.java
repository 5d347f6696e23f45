package tenday.permissions;

import java.util.List;
import tenday.loop.ToolCall;
import tenday.setup.Session;

/** The person who decides what the policy leaves open. */
public interface Asker {
    Answer NO_ANSWER = new Answer(Choice.NOBODY, "");

    enum Choice {
        ONCE,
        ALWAYS,
        NO,
        NOBODY
    }

    record Question(String who, ToolCall call, List<String> reasons) {}

    /** The reason is for the model, and may be empty. */
    record Answer(Choice choice, String reason) {}

    /** Must not wait if there is nobody to answer. */
    Answer ask(Question question) throws InterruptedException;

    /** The same person, who is told that someone else is asking. */
    default Asker onBehalfOf(String who) {
        return question -> ask(new Question(who, question.call(), question.reasons()));
    }

    static Asker of(Session session) {
        return session.demo() ? question -> NO_ANSWER : new TerminalAsker(session);
    }
}
