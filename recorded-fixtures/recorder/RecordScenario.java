//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//SOURCES ../src/**.java
//SOURCES ../../common/src/**.java
//SOURCES src/**.java

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.NullMarked;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.recorder.Player;
import tenday.recorder.Recorder;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;

/** Runs scenarios against a real model, and keeps its replies as their fixtures. */
@NullMarked
@CommandLine.Command(
        name = "RecordScenario.java",
        sortOptions = false,
        description = "Records scenarios with the model from your settings. Its commands really run.")
public class RecordScenario implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "SCENARIO", description = "dayNN/NAME, or a folder with a scenario.json.")
    List<String> scenarios = List.of();

    @Option(names = "--day", paramLabel = "N", description = "The day that plays it (default: the scenario's own).")
    int day;

    @Option(
            names = "--agent",
            paramLabel = "tiny|harness",
            split = ",",
            description =
                    "Who talks to the model (default: what the day's Agent.java starts). With both, the second must replay it too.")
    List<Player.Agent> agents = List.of();

    @Option(names = "--server", paramLabel = "NAME", description = "What to call the server in the fixture's origin.")
    String server = "";

    @Option(names = "--any-ending", description = "Keep the run even if it does not end as the scenario expects.")
    boolean anyEnding;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new RecordScenario())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws InterruptedException {
        Map<String, String> environment = System.getenv();
        Console console = Console.standard(environment);
        int exitCode = 0;
        for (String scenario : scenarios) {
            try {
                Settings settings = Settings.load(environment, Path.of("").toAbsolutePath());
                console = console.hiding(settings.keys());
                Endpoint endpoint = new Endpoint(Target.from(settings, console::remark), environment);
                List<Player> players = Player.of(scenario, day, agents, environment);
                console.title("Recording " + scenario + " from " + endpoint.target());
                console.notice("warning", "The model's commands run as you, with only the guards that this day has.");
                new Recorder(endpoint, settings.keys(), server, anyEnding, Clock.systemUTC(), console).record(players);
            } catch (Stop stop) {
                console.stopped(stop.ending());
                exitCode = stop.ending().exitCode();
            } catch (IOException e) {
                console.stopped(Ending.usage("Cannot record " + scenario + ": " + e.getMessage()));
                exitCode = 2;
            }
        }
        return exitCode;
    }
}
