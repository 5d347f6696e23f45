package tenday.setup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.run.Stop;
import tenday.settings.Protocol;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Session.Interaction;
import tenday.text.Utf8;

/**
 * A run against a real model, in the current folder.
 *
 * @param words the task as it was given, if the interaction has one
 * @param guarded whether anything stands between the model and the machine; if not, the run says so first
 */
public record Live(List<String> words, Interaction interaction, List<Protocol> protocols, boolean guarded) {
    public static final Live CONVERSATION =
            new Live(List.of(), Interaction.CONVERSATION, List.of(Protocol.OPENAI), false);

    public static Live of(List<String> words) {
        return new Live(words, Interaction.QUESTIONS, List.of(Protocol.OPENAI), false);
    }

    /** Reads what a deprecated impliedTask returned. */
    public static Live implied(String task) {
        return task.isEmpty() ? CONVERSATION : of(List.of(task));
    }

    public Live with(List<Protocol> spoken, boolean isGuarded) {
        return new Live(words, interaction, spoken, isGuarded);
    }

    int run(Launcher launcher, Launcher.Day day, Console plain) throws Stop, IOException {
        Map<String, String> environment = launcher.environment();
        if (Utf8.isGarbled(System.getProperty("user.dir"))) {
            throw Stop.usage("Java cannot spell this folder's name in this locale. Set LC_ALL=C.UTF-8.");
        }
        Path workspace = Path.of("").toRealPath();
        Settings settings = Settings.load(environment, workspace);
        Console console = plain.hiding(settings.keys());
        Target target = Target.from(settings, protocols, warning -> console.notice("warning", warning));
        Endpoint endpoint = new Endpoint(target, environment);
        String task = interaction == Interaction.CONVERSATION ? "" : new Invocation(null, words).task(System.in);
        if (!guarded) {
            console.notice("warning", "The model's commands will run unguarded, as you, in " + workspace + ".");
        }
        console.title("Live: " + target);
        Path home = Settings.home(environment);
        var processes = new Processes(workspace, environment, settings.keys());
        try (ScratchFolder scratch = ScratchFolder.create()) {
            var session = new Session(
                    task, workspace, scratch.path(), home, false, settings, endpoint, processes, console, interaction);
            return launcher.report(Launcher.run(day, session), day, console);
        }
    }
}
