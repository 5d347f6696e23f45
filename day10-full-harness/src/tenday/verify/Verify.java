package tenday.verify;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Reply;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.Output;
import tenday.shell.Shell;
import tenday.text.Text;

/** Checks the answers of one turn. The command is the user's own, so it does not go through the permission gate. */
public record Verify(String command, Shell shell, Supplier<Output> outputs, Listener listener, AtomicInteger failures)
        implements Hook {
    private static final int MAX_SENT_BACK = 3;
    private static final Duration TIME_LIMIT = Duration.ofMinutes(10);

    @Override
    public boolean accepts(Reply answer, Conversation conversation) throws Stop, InterruptedException {
        listener.on(new Event.Notice(
                "verify",
                "The model says: " + Text.shorten(answer.message().text(), 200) + "\nChecking with: " + command));
        Command check = run();
        if (check.exitCode().equals(OptionalInt.of(0))) {
            listener.on(new Event.Notice("verify", "Passed."));
            return true;
        }
        if (failures.incrementAndGet() > MAX_SENT_BACK) {
            throw new Stop(Ending.failed(
                    "verify_failed",
                    "The model says that it is done, but this still fails: " + command + "\n" + check.report()));
        }
        conversation.add(new Message.Note("You are not done: the check fails. Fix the cause, not the check.\n$ "
                + command + "\n" + check.report()));
        return false;
    }

    private Command run() throws Stop, InterruptedException {
        try {
            return Command.run(shell, command, TIME_LIMIT, outputs.get());
        } catch (IOException e) {
            throw new Stop(Ending.failed("verify_failed", "The check could not be started: " + e.getMessage()));
        }
    }
}
