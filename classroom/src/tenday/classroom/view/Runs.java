package tenday.classroom.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.Playing;
import tenday.play.TraceFromRequests;
import tenday.process.Program;
import tenday.process.TempFolder;
import tenday.replay.Catalog;
import tenday.replay.Scenario;
import tenday.run.Stop;

/** Finds the runs to show: traces that exist, or demos that are played for the purpose. */
public record Runs(Checkout checkout) {
    private static final long MAX_TRACE_BYTES = 64L * 1024 * 1024;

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

        /** The label is what to call the scenario. */
        public static Run of(Playing playing, String label, int day) {
            return new Run(
                    playing.title(label),
                    TraceFromRequests.trace(playing.trace()),
                    day,
                    playing.scenario().window());
        }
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
                            ? play(Checkout.number(checkout.day(name)), demo != null ? demo : scenarioFor(all))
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
        int last = Checkout.number(days.last());
        return days.size() == 1 && isHarness(last)
                ? Day.HARNESS_DEMO
                : Day.of(last).scenario();
    }

    private static boolean isDay(String name) {
        return name.matches("(day)?\\d+(-[a-z-]+/?)?") && !Files.isRegularFile(Path.of(name));
    }

    private static Run read(Path file) throws Stop, IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_TRACE_BYTES) {
            throw Stop.usage(
                    file
                            + " is not a day's number or a file of at most 64 MB. Make a trace with the full harness's --trace FILE.");
        }
        return new Run(Checkout.name(file), new String(Files.readAllBytes(file), UTF_8));
    }

    private boolean isHarness(int day) {
        return day == Day.OF_THE_HARNESS && checkout.hasHarness();
    }

    /** Plays what that day's Agent.java plays. */
    public Run play(int day, String scenario) throws Stop, IOException, InterruptedException {
        return isHarness(day) ? harnessDemo(scenario) : oneFile(day, scenario);
    }

    public Run oneFile(int day, String scenario) throws Stop, IOException, InterruptedException {
        return Run.of(Playing.ofDay(checkout, day, scenario, Playing.DEFAULT_LIMIT), scenario, day);
    }

    /** The harness writes a trace of its own, which says more than its requests do. */
    private Run harnessDemo(String name) throws Stop, IOException, InterruptedException {
        Scenario scenario = Catalog.scenario(name);
        try (TempFolder folder = TempFolder.create()) {
            Path trace = folder.path().resolve("trace.jsonl");
            Program.Ran ran = checkout.harness()
                    .in(Path.of("").toAbsolutePath(), List.of("--demo", name, "--trace", trace.toString()), Map.of())
                    .run();
            if (!Files.exists(trace)) {
                throw new IOException("The demo did not start:\n" + ran.err());
            }
            String title = "The full harness on " + name + " (" + scenario.origin() + ")";
            return new Run(title, Files.readString(trace), Day.OF_THE_HARNESS, scenario.window());
        }
    }
}
