package tenday.agent;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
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
 * @param ownFiles what the program itself writes, such as a trace
 */
record Surroundings(
        Folders folders,
        Settings settings,
        Endpoint endpoint,
        Processes processes,
        boolean readsParents,
        List<Path> ownFiles) {
    /** The agent owns what this opens. */
    interface Source {
        Surroundings open(AgentOptions options, Consumer<String> warn, Resources resources) throws Stop, IOException;
    }

    static Source of(Path workspace, Map<String, String> environment) {
        Map<String, String> given = Map.copyOf(environment);
        return (options, warn, resources) -> {
            if (!Files.isDirectory(workspace)) {
                throw Stop.usage("The workspace " + workspace + " is not a folder. Make it first, or name another.");
            }
            Path root = workspace.toRealPath();
            Map<String, String> chosen = new HashMap<>(given);
            options.modelName().ifPresent(name -> chosen.put("AGENT_MODEL", name));
            Settings settings = Settings.load(chosen, root, options.trustsWorkspace());
            Endpoint endpoint = resources.own(
                    options.model().isPresent()
                            ? neverCalled(options.modelName().orElse("custom"))
                            : new Endpoint(Target.from(settings, Models.PROTOCOLS, warn), given));
            var processes = new Processes(root, given, settings.keys());
            TempFolder scratch = resources.own(TempFolder.create());
            var folders = new Folders(root, scratch.path(), Settings.home(given), processes.userHome());
            return new Surroundings(folders, settings, endpoint, processes, true, List.of());
        };
    }

    static Source of(Session session, List<Path> ownFiles) {
        return (options, warn, resources) -> new Surroundings(
                session.folders(),
                session.settings(),
                session.endpoint(),
                session.processes(),
                !session.demo(),
                ownFiles);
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
