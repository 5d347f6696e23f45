package tenday.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tenday.console.Console;
import tenday.loop.Listener;
import tenday.loop.Model;
import tenday.models.Models;
import tenday.process.FileNames;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.setup.Session;
import tenday.trace.Trace;

/** One run, from its session to the report of its ending. Its options say what is reported, and where. */
final class Run {
    @Option(names = "--trace", paramLabel = "FILE", description = "Write what happens to FILE, as JSON Lines.")
    @Nullable
    Path traceFile;

    @Option(names = "--json", description = "Print one line of JSON in place of the answer.")
    boolean json;

    @Option(
            names = "--check-model",
            description = "Try the configured model with one made-up tool, and say what is wrong.")
    boolean checkModel;

    @Mixin
    final Harness harness = new Harness();

    private final UsageCount usageCount = new UsageCount();
    private @Nullable Trace trace;

    Ending in(Session session) {
        try {
            Listener listener = listenerFor(session);
            if (checkModel) {
                Model model =
                        new Models(!harness.flags.whole).of(session.endpoint(), session.settings(), Listener.NOBODY);
                return Ending.done(ModelCheck.run(model, listener));
            }
            List<Path> ownFiles = traceFile == null ? List.of() : List.of(FileNames.real(traceFile.toAbsolutePath()));
            String answer = harness.run(session, listener, ownFiles);
            return harness.lackedApproval ? notApproved(answer, session.console()) : Ending.done(answer);
        } catch (Stop stop) {
            return stop.ending();
        } catch (InterruptedException e) {
            return Ending.interrupted();
        } catch (IOException e) {
            return Thread.interrupted() ? Ending.interrupted() : Ending.ioError(e);
        }
    }

    /** In a conversation, progress is the prompt's to show. */
    private Listener listenerFor(Session session) throws Stop, IOException {
        Listener listener = usageCount;
        if (session.interaction() != Session.Interaction.CONVERSATION) {
            session.console().user(session.task());
            listener = listener.andThen(new Progress(session.console()));
        }
        if (traceFile != null) {
            trace = Trace.open(traceFile, session, Clock.systemUTC());
            listener = listener.andThen(trace);
        }
        return listener;
    }

    /** The model may well say that all is done, and a script goes by the exit code. The answer is printed all the same. */
    private Ending notApproved(String answer, Console console) {
        String why = "A call needed approval, and there is no terminal to ask in. Allow it with --mode or a rule.";
        if (!json && !answer.isEmpty()) {
            console.ending(Ending.done(answer));
        }
        return Ending.failed("not_approved", json ? why + "\nThe model said: " + answer : why);
    }

    /** Returns the exit code. */
    int report(Ending ending, Console console) {
        Optional<Boolean> changed = harness.changed;
        ObjectNode outcome = usageCount.outcome(ending).put("changed", changed.orElse(null));
        if (trace != null) {
            trace.end(outcome);
        }
        if (!ending.isDone()) {
            console.stopped(ending);
        } else if (!json && !ending.text().isEmpty()) {
            console.ending(ending);
        }
        if (json) {
            console.output(outcome.toString());
        }
        usageCount
                .summary()
                .ifPresent(line -> console.remark(line + (changed.orElse(true) ? "" : "; no files changed")));
        return ending.exitCode();
    }
}
