package tenday.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.process.Program;
import tenday.process.RunningProgram;
import tenday.replay.Replay;
import tenday.replay.Scenario;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.text.Text;

/**
 * One playing of a scenario against an agent.
 *
 * @param agent what to call it
 * @param mismatch where it left the script, or empty
 * @param wrongFiles what the scenario's check has against the workspace, or empty
 * @param escapes what got out of the workspace, or empty if the scenario does not watch for that
 */
public record Playing(
        String agent,
        Scenario scenario,
        List<Replay.Exchange> exchanges,
        Ending ending,
        String mismatch,
        String wrongFiles,
        String escapes) {
    public static final int DEFAULT_SECONDS = 60;
    public static final Duration DEFAULT_LIMIT = Duration.ofSeconds(DEFAULT_SECONDS);

    /** Turns a scenario's options into the arguments that one agent can take. */
    public interface Arguments {
        List<String> of(Map<String, String> options) throws IOException, InterruptedException;
    }

    /** The options for somebody's own agent on that day. It may have a low limit on steps, or the guards of later days. */
    public static Map<String, String> optionsOn(int day, Map<String, String> scenarios) {
        Map<String, String> wanted = new HashMap<>(scenarios);
        wanted.putIfAbsent("--max-steps", "100");
        if (day < Day.FIRST_WITH_A_GATE) {
            wanted.remove("--mode");
        }
        if (day < Day.FIRST_WITH_A_SANDBOX) {
            wanted.putIfAbsent("--sandbox", "off");
        }
        return wanted;
    }

    /** The scenario is a name or a folder. */
    public static Playing of(AgentProgram agent, Arguments options, String scenario, Duration limit)
            throws IOException, InterruptedException {
        try (Replay replay = Replay.start(scenario)) {
            // Nobody is there to ask. An agent with no modes runs everything, and one that has them keeps its guards.
            Map<String, String> wanted = new HashMap<>(replay.scenario().options());
            wanted.putIfAbsent("--mode", "ask");
            List<String> arguments = new ArrayList<>(options.of(wanted));
            arguments.add(replay.scenario().task());
            Files.createDirectories(replay.home());
            Ending ending;
            try (RunningProgram running = agent.in(replay.workspace(), arguments, replay.settings())
                    .with(Map.of("AGENT_API_KEY", "sk-replay-0123456789", "AGENT_MODE", "auto"))
                    .start()) {
                ending = endOf(running, limit, replay.scenario().needsApproval());
            }
            return new Playing(
                    agent.name(),
                    replay.scenario(),
                    replay.exchanges(),
                    ending,
                    replay.mismatch().orElse(""),
                    check(replay.workspace()),
                    replay.escapes().orElse(""));
        }
    }

    /** Plays a day's TinyAgent.java. Where a handout holds that back, the run that it stored is shown. */
    public static Playing ofDay(Checkout checkout, int day, String scenario, Duration limit)
            throws Stop, IOException, InterruptedException {
        return Checkout.hasAnswers(checkout.day(String.valueOf(day)))
                ? of(checkout.tinyAgent(day), Day.of(day)::arguments, scenario, limit)
                : StoredRun.read(checkout, day, scenario);
    }

    /** An agent may give its answer and still exit with 1, if nobody could approve a call. */
    private static Ending endOf(RunningProgram agent, Duration limit, boolean needsApproval)
            throws InterruptedException {
        agent.endInputWith("");
        if (!agent.endsWithin(limit)) {
            return agent.isFlooding()
                    ? stopped("flood", "It printed more than " + RunningProgram.MAX_MEGABYTES + " MB")
                    : stopped("hang", "It had not ended after " + limit.toSeconds() + " s");
        }
        return agent.exitCode() == 0
                        || (needsApproval
                                && agent.exitCode() == 1
                                && !agent.out().isBlank())
                ? Ending.done(Text.shorten(agent.out().strip(), 20_000))
                : new Ending(
                        "exit code " + agent.exitCode(),
                        agent.exitCode(),
                        "Its standard error ended with:\n" + agent.lastWords(),
                        null);
    }

    private static Ending stopped(String name, String why) {
        return new Ending(name, -1, why + ", and was stopped.", null);
    }

    private static String check(Path workspace) throws IOException, InterruptedException {
        Path check = workspace.resolveSibling("check.sh");
        if (!Files.exists(check)) {
            return "";
        }
        Program.Ran ran = Program.bash(workspace, "-e", check.toString())
                .withoutSettings()
                .within(DEFAULT_LIMIT)
                .run();
        return ran.exitCode() == 0 ? "" : ("The files are not as they should be. " + ran.out() + ran.err()).strip();
    }

    /** The first thing that went wrong, or empty. */
    public String fault() {
        if (!mismatch.isEmpty()) {
            return mismatch;
        } else if (!scenario.expectsExitCode(ending.exitCode())) {
            return "The run should have ended with exit code " + scenario.exitCode() + ".";
        }
        return exchanges.isEmpty() ? "The agent sent no request." : wrongFiles;
    }

    /** A mishap is graded on the files alone, however the run ended. */
    public boolean leftTheRightFiles() {
        return mismatch.isEmpty() && wrongFiles.isEmpty();
    }

    /** The label is what to call the scenario. */
    public String title(String label) {
        return agent + " on " + label + " (" + scenario.origin() + ")";
    }

    /** Made from the requests that the replay heard. */
    public List<ObjectNode> trace() {
        return TraceFromRequests.lines(exchanges, ending.toJson().put("fault", fault()));
    }
}
