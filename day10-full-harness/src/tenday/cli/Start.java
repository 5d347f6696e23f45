package tenday.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tenday.permissions.Tty;
import tenday.process.Processes;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Session;
import tenday.turns.Turns;

/** The options that say how to begin. */
@CommandLine.Command(version = "tenday 1.0")
final class Start {
    private static final String PICK = "?";
    private static final String LIST = "List the saved conversations.";

    @Option(
            names = {"-c", "--continue"},
            description = "Go on with this folder's latest conversation.")
    boolean latest;

    @Option(
            names = "--resume",
            paramLabel = "ID",
            arity = "0..1",
            fallbackValue = PICK,
            description = "Go on with that conversation. With no ID, pick one from a list.")
    @Nullable
    String id;

    @Option(names = "--plan", description = "Look without changing anything, and answer with a plan.")
    boolean plan;

    @Option(
            names = "--interactive",
            description = "Open the prompt even in a pipe. With a model and a terminal, giving no task opens it.")
    boolean interactive;

    @Option(
            names = "--trust",
            description = "Trust this folder's .env, hooks, MCP servers and allow rules, as they are now.")
    boolean trust;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    /** With no task: the prompt if someone is there, and otherwise a saved conversation's next turn or the demo. */
    Optional<Live> withoutTask(Map<String, String> environment) throws Stop, IOException, InterruptedException {
        if (interactive) {
            return Optional.of(Live.CONVERSATION);
        }
        Path here = Path.of("").toRealPath();
        boolean attended = Tty.isAttended(
                new Processes(here, environment, Settings.of(environment).keys()));
        if (lists() && !(attended && picks())) {
            return Optional.of(Live.of(List.of(LIST)));
        }
        if (attended) {
            return resumes() || Target.isConfigured(Settings.load(environment, here))
                    ? Optional.of(Live.CONVERSATION)
                    : Optional.empty();
        }
        return resumes() ? Optional.of(Live.of(List.of("Go on."))) : Optional.empty();
    }

    boolean wantsPrompt(Session session) throws Stop {
        boolean converses = session.interaction() == Session.Interaction.CONVERSATION;
        if (latest && id != null) {
            throw Stop.usage("Give --continue or --resume, not both.");
        }
        if (interactive && !converses) {
            throw Stop.usage("--interactive takes its tasks at the prompt. Leave out the task, or the option.");
        }
        if (!converses && picks() && !session.task().equals(LIST)) {
            throw Stop.usage(
                    "With a task, --resume needs an ID. --resume list shows them, and --continue takes the latest.");
        }
        return converses;
    }

    void resumeIfAsked(Turns turns) throws Stop, IOException {
        if (lists()) {
            throw new Stop(Ending.done(turns.store().describe()));
        } else if (resumes()) {
            turns.resume(requireNonNullElse(id, ""));
        }
    }

    private boolean lists() {
        return "list".equals(id) || picks();
    }

    boolean picks() {
        return PICK.equals(id);
    }

    private boolean resumes() {
        return latest || id != null;
    }
}
