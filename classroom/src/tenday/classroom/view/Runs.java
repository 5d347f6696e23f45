package tenday.classroom.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.classroom.Checkout;
import tenday.classroom.Program;
import tenday.replay.Replay;
import tenday.replay.TempFolder;
import tenday.run.Stop;
import tenday.setup.Launcher;
import tenday.text.Json;

/** Finds the runs to show: traces that exist, or demos that are played for the purpose. */
public record Runs(Checkout checkout) {
    private static final long MAX_TRACE_BYTES = 64L * 1024 * 1024;

    /** A trace's lines, and what to call it. */
    public record Run(String title, String trace) {}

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
                            ? play(
                                    checkout.day(name),
                                    demo != null ? demo : Checkout.demoOf(checkout.day(isDay(last) ? last : name)))
                            : read(Path.of(name)));
        }
        return runs;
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
        List<String> agent =
                List.of(Program.java(), "-XX:TieredStopAtLevel=1", "-cp", checkout.classPath(day), "Agent");
        try (Replay replay = Replay.start(scenario)) {
            String title = "Day " + Checkout.number(day) + " on " + scenario + " ("
                    + replay.scenario().origin() + ")";
            return new Run(title, Checkout.number(day) == 1 ? overheard(agent, replay) : traced(agent, scenario));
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
        return Overheard.trace(Overheard.lines(replay.exchanges(), end));
    }
}
