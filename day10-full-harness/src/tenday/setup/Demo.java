package tenday.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.replay.Replay;
import tenday.replay.Scenario;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;

/** A run of this scenario, against a replayed model and in a temporary folder. */
record Demo(String name) {
    int play(Launcher launcher, Launcher.Day day, Console console) throws Stop, IOException {
        Map<String, String> environment = launcher.environment();
        try (Replay replay = Replay.start(name)) {
            Scenario scenario = replay.scenario();
            day.adopt(scenario.options());
            // The user's own settings are not read, so a demo cannot reach a live model.
            Map<String, String> given = new HashMap<>(scenario.settings());
            given.putAll(Map.of("AGENT_BASE_URL", replay.baseUrl(), "AGENT_MODEL", "replay"));
            Settings settings = Settings.of(given);
            Endpoint endpoint = new Endpoint(Target.from(settings, console::remark), Map.of());
            var processes = new Processes(
                    replay.workspace(), environment, Settings.of(environment).keys());
            Path scratch = Path.of("../scratch"); // Relative, so that it reads the same in every playing.
            Files.createDirectories(replay.workspace().resolve(scratch).normalize());

            console.title("Demo " + name + ": " + scenario.origin() + ", real tools, in a temporary folder");
            var session = new Session(
                    scenario.task(),
                    replay.workspace(),
                    scratch,
                    replay.home(),
                    true,
                    settings,
                    endpoint,
                    processes,
                    console);
            Ending reached = Launcher.run(day, session);
            Ending ending = replay.mismatch()
                    .map(why -> Ending.failed("replay_mismatch", why))
                    .orElse(reached);
            launcher.report(ending, day, console);
            replay.escapes().ifPresent(report -> console.notice("outside", report));

            boolean ownDemo = name.startsWith(launcher.defaultDemo().substring(0, "dayNN/".length()));
            boolean asExpected = ending.name().equals(scenario.expect());
            String asWritten = name.matches("day\\d\\d/.*")
                    ? "./jbang " + name.substring(0, "dayNN".length()) + "-*/Agent.java --demo " + name
                    : "compare this run with the scenario's mappings";
            console.remark("\nTry next: "
                    + (asExpected && (ownDemo || !name.startsWith("day")) ? scenario.next() : asWritten));
            return !ownDemo ? ending.exitCode() : asExpected ? 0 : Math.max(1, ending.exitCode());
        }
    }
}
