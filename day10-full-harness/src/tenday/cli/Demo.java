package tenday.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import tenday.console.Console;
import tenday.days.Day;
import tenday.http.Endpoint;
import tenday.process.Processes;
import tenday.replay.Replay;
import tenday.replay.Scenario;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.setup.Session;

/** A run of one scenario, against a replayed model and in a temporary folder. */
final class Demo implements AutoCloseable {
    private final String name;
    private final Replay replay;

    /** With no name, it is the usual one. */
    Demo(String given) throws IOException {
        name = given.isEmpty() ? Day.HARNESS_DEMO : given;
        replay = Replay.start(name);
    }

    Map<String, String> options() {
        return replay.scenario().options();
    }

    /** Returns the exit code, which for one of the harness's own scenarios is 0 if it ends as expected. */
    int play(Run run, Map<String, String> environment, Console console) throws Stop, IOException {
        Scenario scenario = replay.scenario();
        Session session = session(environment, console);
        console.title(scenario.demoTitle(name));
        Ending reached = run.in(session);
        Ending ending = replay.mismatch()
                .map(why -> Ending.failed("replay_mismatch", why))
                .orElse(reached);
        run.report(ending, console);
        replay.escapes().ifPresent(report -> console.notice("outside", report));
        boolean own = name.startsWith("day10/");
        boolean asExpected = ending.name().equals(scenario.expect())
                || (scenario.expect().equals(Scenario.NO_ANSWER) && scenario.expectsExitCode(ending.exitCode()));
        console.remark("\nTry next: " + scenario.nextAfter(name, own, asExpected));
        return !own ? ending.exitCode() : asExpected ? 0 : Math.max(1, ending.exitCode());
    }

    /** The user's own settings are not read, so a demo cannot reach a live model. */
    private Session session(Map<String, String> environment, Console console) throws Stop, IOException {
        Settings settings = Settings.of(replay.settings());
        Path scratch = Path.of("../scratch"); // Relative, so that it reads the same in every playing.
        Files.createDirectories(replay.workspace().resolve(scratch).normalize());
        return new Session(
                replay.scenario().task(),
                replay.workspace(),
                scratch,
                replay.home(),
                true,
                settings,
                new Endpoint(Target.from(settings, console::remark), Map.of()),
                new Processes(
                        replay.workspace(),
                        environment,
                        Settings.of(environment).keys()),
                console,
                Session.Interaction.NONE);
    }

    @Override
    public void close() throws IOException {
        replay.close();
    }
}
