package tenday.classroom.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import tenday.classroom.Program;
import tenday.classroom.agents.AgentProcess;
import tenday.classroom.agents.AgentProgram;
import tenday.classroom.stages.Checker;
import tenday.classroom.view.Overheard;
import tenday.classroom.view.Runs;
import tenday.replay.Replay;
import tenday.replay.Scenario;
import tenday.run.Ending;
import tenday.text.Json;
import tenday.text.Text;

/**
 * One playing of a scenario against an agent.
 *
 * @param trace made from the requests that the replay heard
 * @param fault what went wrong, or empty
 */
record Playing(String title, List<Replay.Exchange> exchanges, List<ObjectNode> trace, String fault, long window) {
    static final int DEFAULT_SECONDS = 60;
    private static final Pattern LIMIT =
            Pattern.compile("max_.*|no_progress|failing_calls|empty_replies|cut_off|context_full|compaction_failed");

    /** The agent gets those of the scenario's options that it has. */
    static Playing of(AgentProgram agent, String scenario, String label, boolean unguarded, Duration limit)
            throws IOException, InterruptedException {
        try (Replay replay = Replay.start(scenario)) {
            List<String> arguments = new ArrayList<>(options(agent, replay.scenario(), unguarded));
            arguments.add(replay.scenario().task());
            Map<String, String> settings = new HashMap<>(replay.scenario().settings());
            settings.putAll(Map.of(
                    "AGENT_BASE_URL",
                    replay.baseUrl(),
                    "AGENT_MODEL",
                    "replay",
                    "AGENT_API_KEY",
                    "sk-replay-0123456789",
                    "AGENT_HOME",
                    Files.createDirectories(replay.home()).toString()));
            Ending ending;
            try (AgentProcess process = new AgentProcess(agent, arguments, replay.workspace(), settings)) {
                ending = endOf(process, limit);
            }
            String title =
                    agent.name() + " on " + label + " (" + replay.scenario().origin() + ")";
            ObjectNode end = Json.object().put("stop", ending.name()).put("text", ending.text());
            String fault = faultOf(replay, ending);
            return new Playing(
                    title,
                    replay.exchanges(),
                    Overheard.lines(replay.exchanges(), end.put("fault", fault)),
                    fault,
                    Runs.windowOf(replay.scenario()));
        }
    }

    Runs.Run asRunOf(int day) {
        return new Runs.Run(title, Overheard.trace(trace), day, window);
    }

    private static List<String> options(AgentProgram agent, Scenario scenario, boolean unguarded)
            throws IOException, InterruptedException {
        if (scenario.options().isEmpty() && !unguarded) {
            return List.of();
        }
        try (Checker checker = new Checker(Duration.ofSeconds(Checker.DEFAULT_SECONDS))) {
            List<List<String>> wanted = new TreeMap<>(scenario.options())
                    .entrySet().stream()
                            .map(option -> option.getValue().isEmpty()
                                    ? List.of(option.getKey())
                                    : List.of(option.getKey(), option.getValue()))
                            .toList();
            List<String> options = new ArrayList<>(
                    unguarded && !scenario.options().containsKey("--mode") ? checker.unguarded(agent) : List.of());
            checker.accepted(agent, wanted).forEach(options::addAll);
            return options;
        }
    }

    private static Ending endOf(AgentProcess process, Duration limit) throws InterruptedException {
        process.endInputWith("");
        long deadline = System.nanoTime() + limit.toNanos();
        while (!process.hasEnded()) {
            if (process.isFlooding()) {
                return new Ending(
                        "flood",
                        -1,
                        "It printed more than " + AgentProcess.MAX_MEGABYTES + " MB, and was stopped.",
                        null);
            } else if (System.nanoTime() > deadline) {
                return new Ending(
                        "hang", -1, "It had not ended after " + limit.toSeconds() + " s, and was stopped.", null);
            }
        }
        return process.exitCode() == 0
                ? Ending.done(Text.shorten(process.out().strip(), 20_000))
                : new Ending(
                        "exit code " + process.exitCode(),
                        process.exitCode(),
                        "Its standard error ended with:\n" + process.lastWords(),
                        null);
    }

    private static String faultOf(Replay replay, Ending ending) throws IOException, InterruptedException {
        String expect = replay.scenario().expect();
        int code = expect.equals("done") ? 0 : LIMIT.matcher(expect).matches() ? 3 : 1;
        Optional<String> mismatch = replay.mismatch();
        if (mismatch.isPresent()) {
            return mismatch.get();
        } else if (ending.exitCode() != code) {
            return "The run should have ended with exit code " + code + ".";
        } else if (replay.exchanges().isEmpty()) {
            return "The agent sent no request.";
        }
        Path check = replay.workspace().resolveSibling("check.sh");
        if (!Files.exists(check)) {
            return "";
        }
        Program.Ran ran = Program.bash(replay.workspace(), "-e", check.toString())
                .withoutSettings()
                .within(Duration.ofSeconds(DEFAULT_SECONDS))
                .run();
        return ran.exitCode() == 0 ? "" : ("The files are not as they should be. " + ran.out() + ran.err()).strip();
    }
}
