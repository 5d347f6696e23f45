package tenday.classroom.stages;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import tenday.chat.ChatCall;
import tenday.chat.ChatReply;
import tenday.days.AgentProgram;
import tenday.process.Program;
import tenday.process.Quoting;

/** Gives an agent a terminal of its own, through the program script, which Linux and macOS have. */
final class PseudoTerminal {
    private static final Duration QUIET = Duration.ofMillis(100);
    private static final Duration BEFORE_TYPING_AGAIN = Duration.ofSeconds(2);

    private PseudoTerminal() {}

    static AgentProgram around(AgentProgram agent, List<String> arguments)
            throws StageFailure, IOException, InterruptedException {
        if (Program.bash(Path.of("").toAbsolutePath(), "-c", inside("test -t 0 && test -t 1"))
                        .within(Duration.ofSeconds(20))
                        .run()
                        .exitCode()
                != 0) {
            throw new StageFailure.Skipped(
                    "its last part needs a terminal, which the program script gives on Linux and macOS");
        }
        return new AgentProgram(agent.name(), inside(agent.line() + " " + Quoting.quote(arguments)), agent.files());
    }

    private static String inside(String line) {
        boolean isMac = System.getProperty("os.name").startsWith("Mac");
        // A program that was started in the background ignores Ctrl-C, and so would all that it starts.
        return "TERM=dumb SHELL=$BASH $(env --default-signal=INT true 2>/dev/null && echo env --default-signal=INT) script "
                + (isMac
                        ? "-q /dev/null \"$BASH\" -c " + Quoting.quote(line)
                        : "-qec " + Quoting.quote(line) + " /dev/null");
    }

    /**
     * Has the model make the call, and types the line once the terminal has shown that text. No wording says when the
     * question has come, so the line may be typed too early, and then again.
     *
     * @return whether the agent waited for it
     */
    static boolean answer(Dialogue agent, ChatCall call, String shown, String line)
            throws StageFailure, InterruptedException {
        agent.reply(ChatReply.calls("", List.of(call)));
        agent.await(
                () -> agent.hasRequest() || agent.process().out().contains(shown),
                "a question that shows the whole call, with " + ChatReply.quoted(shown));
        int typed = 0;
        // On a busy machine the agent may only be slow, and each line too many answers a later question.
        while (typed < 5
                && !agent.asksWithin(typed == 0 ? QUIET : BEFORE_TYPING_AGAIN.multipliedBy(1L << (typed - 1)))) {
            agent.process()
                    .type(typed > 0 && line.isEmpty() ? "n" : line); // An agent may ask again after a bare Enter.

            typed++;
        }
        agent.resultOf(call);
        return typed > 0;
    }
}
