package tenday.classroom.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.classroom.Checkout;
import tenday.classroom.Program;
import tenday.replay.Replay;
import tenday.replay.Scenario;
import tenday.replay.TempFolder;
import tenday.run.Stop;
import tenday.setup.Launcher;
import tenday.text.Json;

/** Finds the runs to show: traces that exist, or demos that are played for the purpose. */
public record Runs(Checkout checkout) {
    private static final long MAX_TRACE_BYTES = 64L * 1024 * 1024;

    // JBang takes seconds to say where a day's classes are, and a site plays each day several times.
    private static final Map<Path, String> CLASS_PATHS = new HashMap<>();

    /**
     * A trace's lines, and what to call it.
     *
     * @param day whose agent ran, or 0 if that is not known
     * @param window in tokens, or 0 if only the trace can say
     */
    public record Run(String title, String trace, int day, long window) {
        public Run(String title, String trace) {
            this(title, trace, 0, 0);
        }
    }

    /** The window that a scenario's provider has, or else that its agent is told of. */
    public static long windowOf(Scenario scenario) {
        String told = scenario.options()
                .getOrDefault("--context-window", scenario.settings().getOrDefault("AGENT_CONTEXT_WINDOW", ""));
        return scenario.serverWindow() < Integer.MAX_VALUE
                ? scenario.serverWindow()
                : told.matches("\\d{1,9}") ? Long.parseLong(told) : 0;
    }

    public List<Run> named(List<String> names, @Nullable String demo, boolean withYesterday)
            throws Stop, IOException, InterruptedException {
        List<String> all = new ArrayList<>(names);
        String last = names.get(names.size() - 1);
        if (withYesterday) {
            if (names.size() > 1 || !isDay(last) || Checkout.number(checkout.day(last)) == 1) {
                throw Stop.usage("--yesterday needs one day, and not the first.");
            }
            all.add(0, String.valueOf(Checkout.number(checkout.day(last)) - 1));
        }
        List<Run> runs = new ArrayList<>();
        for (String name : all) {
            runs.add(
                    isDay(name)
                            ? play(checkout.day(name), demo != null ? demo : scenarioFor(all))
                            : read(Path.of(name)));
        }
        return runs;
    }

    /** Two days are shown on the scenario that tells the later one from its day before. */
    private String scenarioFor(List<String> names) throws Stop, IOException {
        SortedSet<Path> days = new TreeSet<>();
        for (String name : names.stream().filter(Runs::isDay).toList()) {
            days.add(checkout.day(name));
        }
        return days.size() > 1 ? Checkout.contrastOf(days.last()) : Checkout.demoOf(days.last());
    }

    private String classPath(Path day) throws IOException, InterruptedException {
        synchronized (CLASS_PATHS) {
            if (!CLASS_PATHS.containsKey(day)) {
                CLASS_PATHS.put(day, checkout.classPath(day));
            }
            return requireNonNull(CLASS_PATHS.get(day));
        }
    }

    private static boolean isDay(String name) {
        return name.matches("(day)?\\d+(-[a-z-]+/?)?") && !Files.isRegularFile(Path.of(name));
    }

    private static Run read(Path file) throws Stop, IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_TRACE_BYTES) {
            throw Stop.usage(file
                    + " is not a day's number or a file of at most 64 MB. Make a trace with an agent's --trace FILE.");
        }
        return new Run(Checkout.name(file), new String(Files.readAllBytes(file), UTF_8));
    }

    public Run play(Path day, String scenario) throws IOException, InterruptedException {
        List<String> agent = List.of(Program.java(), "-XX:TieredStopAtLevel=1", "-cp", classPath(day), "Agent");
        try (Replay replay = Replay.start(scenario)) {
            String title = "Day " + Checkout.number(day) + " on " + scenario + " ("
                    + replay.scenario().origin() + ")";
            return new Run(
                    title,
                    Checkout.number(day) == 1 ? overheard(agent, replay) : traced(agent, scenario),
                    Checkout.number(day),
                    windowOf(replay.scenario()));
        }
    }

    private static String traced(List<String> agent, String scenario) throws IOException, InterruptedException {
        try (TempFolder folder = TempFolder.create()) {
            Path trace = folder.path().resolve("trace.jsonl");
            Program.Ran ran = new Program(
                            Path.of("").toAbsolutePath(),
                            Stream.concat(agent.stream(), Stream.of("--demo", scenario, "--trace", trace.toString()))
                                    .toList())
                    .withoutSettings()
                    .run();
            if (!Files.exists(trace)) {
                throw new IOException("The demo did not start:\n" + ran.err());
            }
            return Files.readString(trace);
        }
    }

    /** The first day writes no trace, so one is made from what the replay heard. */
    private static String overheard(List<String> agent, Replay replay) throws IOException, InterruptedException {
        Path ending = Files.createFile(replay.workspace().resolveSibling("ending"));
        Program.Ran ran = new Program(
                        replay.workspace(),
                        Stream.concat(agent.stream(), Stream.of("-")).toList())
                .withoutSettings()
                .with(Map.of(
                        "AGENT_BASE_URL",
                        replay.baseUrl(),
                        "AGENT_MODEL",
                        "replay",
                        "AGENT_HOME",
                        replay.home().toString(),
                        Launcher.ENDING_FILE,
                        ending.toString()))
                .reading(replay.scenario().task())
                .run();
        if (!(Json.parse(Files.readString(ending)) instanceof ObjectNode end)) {
            throw new IOException("The demo did not start:\n" + ran.err());
        }
        // The agent only saw an error from WireMock. The replay knows what was wrong with the request.
        replay.mismatch().ifPresent(why -> end.put("stop", "replay_mismatch").put("text", why));
        return Overheard.trace(Overheard.lines(replay.exchanges(), end));
    }
}
