package tenday.front;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tenday.chat.Chat;
import tenday.permissions.Tty;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Processes;
import tenday.setup.Session;
import tenday.turns.Turns;

/** The options that say how to begin. */
@CommandLine.Command(version = "tenday 1.0")
public final class Start {
    @Option(
            names = {"-c", "--continue"},
            description = "Go on with this folder's latest conversation.")
    boolean latest;

    @Option(
            names = "--resume",
            paramLabel = "ID",
            description = "Go on with that conversation. --resume list shows them.")
    @Nullable
    String id;

    @Option(names = "--plan", description = "Look without changing anything, and answer with a plan.")
    boolean plan;

    @Option(
            names = "--interactive",
            description = "Open the prompt even in a pipe. With a model and a terminal, giving no task opens it.")
    boolean interactive;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    /** With no task: the prompt if someone is there, and otherwise a saved conversation's next turn or the demo. */
    public Optional<String> impliedTask(Map<String, String> environment)
            throws Stop, IOException, InterruptedException {
        boolean resumes = latest || id != null;
        if (interactive || "list".equals(id)) {
            return Optional.of(interactive ? "" : "List the saved conversations.");
        }
        Path here = Path.of("").toRealPath();
        if (Tty.isAttended(
                new Processes(here, environment, Settings.of(environment).keys()))) {
            return resumes || Target.isConfigured(Settings.load(environment, here))
                    ? Optional.of("")
                    : Optional.empty();
        }
        return resumes ? Optional.of("Go on.") : Optional.empty();
    }

    public Front front(Session session) throws Stop, IOException, InterruptedException {
        if (latest && id != null) {
            throw Stop.usage("Give --continue or --resume, not both.");
        }
        if (interactive && !session.task().isEmpty()) {
            throw Stop.usage("--interactive takes its tasks at the prompt. Leave out the task, or the option.");
        }
        return session.task().isEmpty() ? Chat.open(session, plan) : new OneShot(session, plan);
    }

    public void resumeIfAsked(Turns turns) throws Stop, IOException {
        if ("list".equals(id)) {
            throw new Stop(Ending.done(turns.shelf().describe()));
        } else if (latest || id != null) {
            turns.resume(requireNonNullElse(id, ""));
        }
    }
}
