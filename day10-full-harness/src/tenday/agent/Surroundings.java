package tenday.agent;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tenday.http.Endpoint;
import tenday.models.Models;
import tenday.process.FileNames;
import tenday.process.Processes;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.sandbox.Sandbox;
import tenday.settings.Protocol;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Folders;
import tenday.setup.Session;
import tenday.text.Json;

/**
 * Where an agent works, and what it talks to.
 *
 * @param readsParents whether instructions in the folders above the workspace apply; a demo keeps to its own
 */
record Surroundings(Folders folders, Settings settings, Endpoint endpoint, Processes processes, boolean readsParents) {
    /** The agent owns what this opens. */
    interface Source {
        Surroundings open(Choices choices, Resources resources) throws Stop, IOException;
    }

    static Source of(Path workspace, Map<String, String> environment) {
        Map<String, String> given = Map.copyOf(environment);
        return (choices, resources) -> {
            if (!Files.isDirectory(workspace)) {
                throw Stop.usage("The workspace " + workspace + " is not a folder. Make it first, or name another.");
            }
            Path root = workspace.toRealPath();
            Map<String, String> chosen = new HashMap<>(given);
            choices.modelName.ifPresent(name -> chosen.put("AGENT_MODEL", name));
            Settings settings = Settings.load(chosen, root);
            Endpoint endpoint = choices.model.isPresent()
                    ? neverCalled(choices.modelName.orElse("custom"))
                    : new Endpoint(Target.from(settings, Models.PROTOCOLS, choices::warn), given);
            var processes = new Processes(root, given, settings.keys());
            TempFolder scratch = resources.own(TempFolder.create());
            var folders = new Folders(root, scratch.path(), Settings.home(given), processes.userHome());
            return new Surroundings(folders, settings, endpoint, processes, true);
        };
    }

    static Source of(Session session) {
        return (choices, resources) -> new Surroundings(
                session.folders(),
                session.settings(),
                choices.modelName.map(session.endpoint()::withModel).orElse(session.endpoint()),
                session.processes(),
                !session.demo());
    }

    /** For the system prompt. */
    String describe(Sandbox sandbox) {
        String tmp = sandbox.name().equals(Optional.of("seatbelt")) ? "$TMPDIR" : "/tmp";
        String commands = sandbox.name().isEmpty()
                ? "There is no sandbox, and commands have the network."
                : "Commands run in a sandbox, " + (sandbox.hasNetwork() ? "with the network" : "with no network")
                        + ". They can write only in the project folder and " + tmp
                        + ", so build offline, as with mvn -o."
                        + " Fetching a dependency needs outside_sandbox.";
        return "The project folder is " + FileNames.spell(folders.workspace()) + ", on " + System.getProperty("os.name")
                + ". " + commands;
    }

    /** With a model of the caller's own, the endpoint only carries its name. */
    private static Endpoint neverCalled(String name) throws Stop {
        URI nowhere = URI.create("http://unused.invalid");
        return new Endpoint(new Target(Protocol.OPENAI, nowhere, name, null, Json.object(), Duration.ZERO), Map.of());
    }
}
