package tenday.verify;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tenday.loop.Conversation;
import tenday.loop.Event;
import tenday.loop.Hook;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.loop.Message;
import tenday.loop.Reply;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.shell.Command;
import tenday.shell.Output;
import tenday.shell.Shell;
import tenday.text.Text;

/** The --verify option. The command is the user's own, so it does not go through the permission gate. */
public final class Verify {
    private static final int MAX_SENT_BACK = 3;
    private static final Duration TIME_LIMIT = Duration.ofMinutes(10);

    @Option(
            names = "--verify",
            paramLabel = "COMMAND",
            description = "Accept an answer only if COMMAND then exits with 0.")
    @Nullable
    String command;

    public Verify() {}

    public Verify(String command) {
        this.command = command;
    }

    public Optional<String> command() throws Stop {
        if (command != null && command.isBlank()) { // An unset shell variable, most likely. It would pass every answer.
            throw Stop.usage("--verify needs a command, such as --verify 'mvn -q test'.");
        }
        return Optional.ofNullable(command);
    }

    /** The same loop, with the check as its last hook. */
    public Loop around(Loop loop, Shell shell, Supplier<Output> outputs) throws Stop {
        Optional<Hook> check =
                command().map(line -> new Check(line, shell, outputs, loop.listener(), new AtomicInteger()));
        return loop.withHooks(List.of(), check.stream().toList());
    }

    private record Check(
            String command, Shell shell, Supplier<Output> outputs, Listener listener, AtomicInteger failures)
            implements Hook {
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
}
