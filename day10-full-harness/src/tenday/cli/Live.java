package tenday.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.models.Models;
import tenday.options.CommandWords;
import tenday.process.Processes;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Session;
import tenday.setup.Session.Interaction;

/**
 * A run against a real model, in the current folder.
 *
 * @param words the task as it was given, if the interaction has one
 */
record Live(List<String> words, Interaction interaction) {
    static final Live CONVERSATION = new Live(List.of(), Interaction.CONVERSATION);

    static Live of(List<String> words) {
        return new Live(words, Interaction.QUESTIONS);
    }

    /** Returns the exit code. If nothing stands between the model and the machine, it says so first. */
    int start(Run run, boolean guarded, Map<String, String> environment, Console plain) throws Stop, IOException {
        Path workspace = CommandWords.workspace();
        Settings settings = Settings.load(environment, workspace);
        Console console = plain.hiding(settings.keys());
        Target target = Target.from(settings, Models.PROTOCOLS, warning -> console.notice("warning", warning));
        Endpoint endpoint = new Endpoint(target, environment);
        String task = interaction == Interaction.CONVERSATION ? "" : CommandWords.task(words, System.in);
        if (!guarded) {
            console.notice("warning", "The model's commands will run unguarded, as you, in " + workspace + ".");
        }
        console.title("Live: " + target);
        Path home = Settings.home(environment);
        var processes = new Processes(workspace, environment, settings.keys());
        try (TempFolder scratch = TempFolder.create()) {
            var session = new Session(
                    task, workspace, scratch.path(), home, false, settings, endpoint, processes, console, interaction);
            return run.report(run.in(session), console);
        }
    }
}
