// JBang reads these lines for each Agent.java, which includes this file.
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//RUNTIME_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7

package tenday.launch;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tenday.console.Console;
import tenday.days.AgentProgram;
import tenday.days.Day;
import tenday.options.CommandWords;
import tenday.play.Narration;
import tenday.play.Playing;
import tenday.play.StoredRun;
import tenday.process.CtrlC;
import tenday.process.JavaCommand;
import tenday.quick.QuickStart;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.settings.WorkspaceEnv;

/** Starts the TinyAgent.java that was compiled together with it, as a process: replayed with no task, live with one. */
public final class DayLauncher {
    private static final String AGENT = "TinyAgent";

    // The second is as TinyAgent.java's own header asks of JBang.
    private static final List<String> JAVA_OPTIONS = List.of("-XX:+UseSerialGC", "-Djdk.console=java.base");

    private final Day day;
    private final Console console;

    private DayLauncher(Day day, Console console) {
        this.day = day;
        this.console = console;
    }

    /** Returns the exit code. */
    public static int launch(int day, String[] args, Map<String, String> environment) {
        Console console = Console.standard(environment);
        try (CtrlC ignored = new CtrlC()) {
            Ending ending;
            try {
                return console.exitCodeAfterOutput(
                        new DayLauncher(Day.of(day), console).run(List.of(args), environment));
            } catch (Stop stop) {
                ending = stop.ending();
            } catch (IOException e) {
                ending = Ending.usage("Cannot start: " + e.getMessage());
            } catch (InterruptedException e) {
                ending = Ending.interrupted();
            }
            console.stopped(ending);
            return ending.exitCode();
        }
    }

    private int run(List<String> args, Map<String, String> environment) throws Stop, IOException, InterruptedException {
        DayArguments arguments = DayArguments.parse(day, args);
        if (arguments.trust()) {
            WorkspaceEnv.read(environment, CommandWords.workspace()).trust();
        }
        if (arguments.help()) {
            console.output(DayArguments.help(day));
            return 0;
        } else if (arguments.trust() && arguments.words().isEmpty()) {
            console.remark("This folder's .env is trusted as it is now.");
            return 0;
        } else if (arguments.words().isEmpty()) {
            String name = requireNonNullElse(arguments.demo(), "");
            return demo(name.isEmpty() ? day.scenario() : name, arguments.options());
        } else if (isHeldBack()) {
            throw Stop.usage("This handout holds day " + day.number()
                    + "'s agent back. Give the task to your own: ./jbang my-agent/MyAgent.java \"the task\"");
        }
        return LiveRun.prepare(environment, console).run(agent(), arguments, day);
    }

    private int demo(String name, Map<String, String> given) throws Stop, IOException, InterruptedException {
        if (isHeldBack() && !given.isEmpty()) {
            throw Stop.usage("This handout has only stored runs of day " + day.number() + ". Leave out the options.");
        }
        Playing playing = isHeldBack()
                ? StoredRun.read(day.number(), name)
                : Playing.of(
                        AgentProgram.ofJava(AGENT + ".java", QuickStart.of(agent())),
                        options -> day.arguments(merged(options, given)),
                        name,
                        Playing.DEFAULT_LIMIT);
        console.title(isHeldBack() ? playing.title(name) : playing.scenario().demoTitle(name));
        new Narration(console).tell(playing);
        boolean passed = playing.fault().isEmpty();
        boolean own = name.startsWith(Day.idOf(day.number()) + "/");
        console.remark("\nTry next: " + playing.scenario().nextAfter(name, own, passed));
        return passed ? 0 : Math.max(1, playing.ending().exitCode());
    }

    private static Map<String, String> merged(Map<String, String> scenarios, Map<String, String> users) {
        Map<String, String> all = new HashMap<>(scenarios);
        all.putAll(users);
        return all;
    }

    private static boolean isHeldBack() {
        return DayLauncher.class.getResource("/" + AGENT + ".class") == null;
    }

    private static JavaCommand agent() {
        return new JavaCommand(JavaCommand.ownJdk(), JAVA_OPTIONS, JavaCommand.ownClassPath(), AGENT);
    }
}
