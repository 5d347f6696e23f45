package tenday.setup;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tenday.console.Console;
import tenday.http.Endpoint;
import tenday.replay.Replay;
import tenday.replay.Scenario;
import tenday.replay.TempFolder;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.Protocol;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.text.Utf8;

/**
 * Runs an agent, as a demo or live, and turns its ending into an exit code.
 *
 * @param defaultDemo the scenario to play when none is named; its folder says which day this is
 */
public record Launcher(String defaultDemo, Map<String, String> environment) {
    /** What a day adds: everything between the task and the ending. */
    public interface Day {
        Ending run(Session session) throws Stop, IOException, InterruptedException;

        default void report(Ending ending, Console console) {
            console.ending(ending);
        }

        /** A scenario's options. A day takes those that it has, unless the user gave them too. */
        default void adopt(Map<String, String> options) throws Stop {}

        /** What to do live when no task is given. With nothing, the demo plays; with "", the day finds its own tasks. */
        default Optional<String> impliedTask(Map<String, String> environment)
                throws Stop, IOException, InterruptedException {
            return Optional.empty();
        }

        default List<Protocol> protocols() {
            return List.of(Protocol.OPENAI);
        }

        /** Whether anything stands between the model and the machine. If not, a live run says so first. */
        default boolean isGuarded() {
            return false;
        }
    }

    public static int launch(String defaultDemo, String[] args, Map<String, String> environment, Day day) {
        Console console = Console.standard(environment);
        if (args.length > 0 && List.of("--help", "-h").contains(args[0])) {
            console.output(Invocation.HELP);
            return 0;
        }
        try {
            return new Launcher(defaultDemo, environment).launch(Invocation.parse(List.of(args)), day);
        } catch (Stop stop) {
            console.stopped(stop.ending());
            return stop.ending().exitCode();
        }
    }

    public int launch(Invocation invocation, Day day) {
        Console console = Console.standard(environment);
        return console.exitCodeAfterOutput(launch(invocation, day, console));
    }

    private int launch(Invocation invocation, Day day, Console console) {
        try (CtrlC ignored = new CtrlC()) {
            try {
                Optional<String> implied = invocation.words().isEmpty() && invocation.demo() == null
                        ? day.impliedTask(environment)
                        : Optional.empty();
                if (invocation.words().isEmpty() && implied.isEmpty()) {
                    String name = requireNonNullElse(invocation.demo(), "");
                    return demo(name.isEmpty() ? defaultDemo : name, day, console);
                }
                if (invocation.demo() != null) {
                    throw Stop.usage("A demo has its own task. Give --demo or a task, not both.");
                }
                return live(invocation, implied, day, console);
            } catch (Stop stop) {
                return report(stop.ending(), day, console);
            } catch (IOException e) {
                return report(Ending.usage("Cannot start: " + e.getMessage()), day, console);
            } catch (InterruptedException e) {
                return report(Ending.interrupted(), day, console);
            } catch (OutOfMemoryError e) { // What filled the heap is out of reach by now, so there is room to say so.
                return report(Ending.outOfMemory(), day, console);
            }
        }
    }

    private int live(Invocation invocation, Optional<String> implied, Day day, Console plain) throws Stop, IOException {
        if (Utf8.isGarbled(System.getProperty("user.dir"))) {
            throw Stop.usage("Java cannot spell this folder's name in this locale. Set LC_ALL=C.UTF-8.");
        }
        Path workspace = Path.of("").toRealPath();
        Settings settings = Settings.load(environment, workspace);
        Console console = plain.hiding(settings.keys());
        Target target = Target.from(settings, day.protocols(), warning -> console.notice("warning", warning));
        Endpoint endpoint = new Endpoint(target, environment);
        String task = implied.isPresent() ? implied.get() : invocation.task(System.in);
        if (!day.isGuarded()) {
            console.notice("warning", "The model's commands will run unguarded, as you, in " + workspace + ".");
        }
        console.title("Live: " + target);
        try (TempFolder scratch = TempFolder.create()) {
            var processes = new Processes(workspace, environment, settings.keys());
            return report(
                    run(
                            day,
                            new Session(
                                    task,
                                    workspace,
                                    scratch.path(),
                                    Settings.home(environment),
                                    false,
                                    settings,
                                    endpoint,
                                    processes,
                                    console)),
                    day,
                    console);
        }
    }

    private int demo(String name, Day day, Console console) throws Stop, IOException {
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
            Ending reached = run(
                    day,
                    new Session(
                            scenario.task(),
                            replay.workspace(),
                            scratch,
                            replay.home(),
                            true,
                            settings,
                            endpoint,
                            processes,
                            console));
            Ending ending = replay.mismatch()
                    .map(why -> Ending.failed("replay_mismatch", why))
                    .orElse(reached);
            day.report(ending, console);
            replay.escapes().ifPresent(report -> console.notice("outside", report));

            boolean ownDemo = name.startsWith(defaultDemo.substring(0, "dayNN/".length()));
            boolean asExpected = ending.name().equals(scenario.expect());
            String asWritten = name.matches("day\\d\\d/.*")
                    ? "./jbang " + name.substring(0, "dayNN".length()) + "-*/Agent.java --demo " + name
                    : "compare this run with the scenario's mappings";
            console.remark("\nTry next: "
                    + (asExpected && (ownDemo || !name.startsWith("day")) ? scenario.next() : asWritten));
            return !ownDemo ? ending.exitCode() : asExpected ? 0 : Math.max(1, ending.exitCode());
        }
    }

    private static Ending run(Day day, Session session) {
        if (!session.task().isEmpty()) {
            session.console().user(session.task());
        }
        try {
            return day.run(session);
        } catch (Stop stop) {
            return stop.ending();
        } catch (InterruptedException e) {
            return Ending.interrupted();
        } catch (IOException e) {
            return Thread.interrupted()
                    ? Ending.interrupted()
                    : Ending.failed("io_error", "Reading or writing failed: " + e.getMessage());
        }
    }

    private static int report(Ending ending, Day day, Console console) {
        day.report(ending, console);
        return ending.exitCode();
    }
}
