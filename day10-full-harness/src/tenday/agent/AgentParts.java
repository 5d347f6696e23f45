package tenday.agent;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tenday.permissions.Mode;
import tenday.permissions.Policy;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.setup.Session;
import tenday.text.Keys;
import tenday.turns.Turns;
import tenday.undo.ChangeRecorder;
import tenday.undo.Undo;

/**
 * An open agent, as its front ends use it: {@link CodingAgent}, a one-shot run and the prompt. One thread takes its turns.
 *
 * @param mayBeAuto whether there is a sandbox, or the user has turned it off
 */
public record AgentParts(
        Turns turns,
        Undo undo,
        ChangeRecorder changes,
        Shells shells,
        int window,
        List<String> skills,
        boolean mayBeAuto,
        Keys keys,
        Resources resources)
        implements AutoCloseable {
    /** For a command line, which has read the settings already. What it writes for itself is no change to the workspace. */
    public static AgentBuilder builder(Session session, List<Path> ownFiles) {
        return new AgentBuilder(Surroundings.of(session, ownFiles));
    }

    public static AgentParts open(AgentBuilder builder) throws Stop, InterruptedException {
        return builder.open();
    }

    public Policy policy() {
        return turns.role().policy();
    }

    /** Holds from the next call on. Any thread may call this. */
    public void setMode(Mode mode) throws Stop {
        if (mode == Mode.AUTO && !mayBeAuto) {
            throw Stop.usage(
                    "Auto mode needs a sandbox. If this machine is itself disposable, start with --sandbox off.");
        }
        policy().switchTo(mode);
    }

    /** As {@link Undo#undo}, and the model hears of it. */
    public Optional<Undo.Report> undoTurn(boolean evenInPart) {
        return told(undo.undo(evenInPart), "The user undid your last changes to files:\n");
    }

    public Optional<Undo.Report> redoTurn(boolean evenInPart) {
        return told(undo.redo(evenInPart), "The user brought your changes back:\n");
    }

    private Optional<Undo.Report> told(Optional<Undo.Report> report, String news) {
        report.filter(Undo.Report::changedFiles).ifPresent(done -> turns.note(news + done.text()));
        return report;
    }

    @Override
    public void close() {
        resources.close(turns.role().listener());
    }

    /** If this throws, nothing is left open. */
    static AgentParts open(AgentOptions options, Surroundings.Source source) throws Stop, InterruptedException {
        Resources resources = new Resources();
        AgentParts parts = null;
        try {
            parts = new Wiring(
                            options, source.open(options, Wiring.warningsTo(options.listener()), resources), resources)
                    .parts;
            return parts;
        } catch (IOException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw new Stop(Ending.ioError(e));
        } finally {
            if (parts == null) {
                resources.close(options.listener());
            }
        }
    }
}
