package tenday.permissions;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import tenday.console.Screen;
import tenday.files.Workspace;
import tenday.run.Stop;
import tenday.setup.Session;

/** Asks at the terminal, one question at a time. */
public final class TerminalAsker implements Asker {

    private final Session session;
    private final Lock oneAtATime = new ReentrantLock(true);

    public TerminalAsker(Session session) {
        this.session = session;
    }

    @Override
    public Answer ask(Question question) throws InterruptedException {
        oneAtATime.lockInterruptibly();
        try {
            return Tty.isAttended(session.processes()) ? converse(question) : NO_ANSWER;
        } catch (IOException | Stop e) {
            if (Thread.interrupted()) {
                session.console().remark(""); // Ends the line of the question.
                throw new InterruptedException();
            }
            return NO_ANSWER;
        } finally {
            oneAtATime.unlock();
        }
    }

    private Answer converse(Question question) throws IOException {
        Screen screen = session.console().err();
        try (Tty terminal = new Tty()) {
            question.show(Workspace.of(session.folders()), screen);
            question.offer()
                    .keys()
                    .forEach((key, meaning) ->
                            screen.print(Screen.Style.PLAIN, "", Screen.Style.YELLOW, key + "  " + meaning));
            screen.stream().print("\007");
            Optional<Answer> answer = Optional.empty();
            while (answer.isEmpty()) {
                answer = question.offer().answer(terminal.answer("Type a letter, or n and a reason", screen));
            }
            return answer.get();
        }
    }
}
