package tenday.exam;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tenday.console.Console;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.Playing;
import tenday.process.Parallel;
import tenday.results.Table;
import tenday.run.Ending;
import tenday.run.Stop;

/** Plays every mishap against every day, each as a real process in a fresh workspace, and grades the workspace. */
public record Ladder(Checkout checkout) {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);
    private static final String CAVEAT = """

            Each cell is a real run, graded on the files that it left. The mishaps are scripted, and the model behaves the
            same across a row. This shows what each day's harness buys. It is no measure of any model.""";

    private record Column(String title, AgentProgram agent, Playing.Arguments arguments) {}

    private record Cell(Path mishap, Column column) {}

    /** Mishaps are folders named "NN-what-happens". */
    public String table(String only, boolean harness, Console console) throws Stop, IOException, InterruptedException {
        Predicate<Path> wanted = NamePattern.parse(only);
        List<Path> mishaps;
        try (Stream<Path> folders = Files.list(checkout.root().resolve("recorded-fixtures/ladder"))) {
            mishaps = folders.filter(folder -> Files.isDirectory(folder) && wanted.test(Path.of(nameOf(folder))))
                    .sorted()
                    .toList();
        }
        if (mishaps.isEmpty()) {
            throw Stop.usage("No mishap in recorded-fixtures/ladder matches " + only + ".");
        }
        int cores = Runtime.getRuntime().availableProcessors();
        console.remark("Building…");
        List<Column> built = harness
                ? List.of(new Column("harness", checkout.harness(), AgentProgram::arguments))
                : Parallel.map(checkout.days(), cores, this::columnOf);
        List<Cell> cells = mishaps.stream()
                .flatMap(mishap -> built.stream().map(column -> new Cell(mishap, column)))
                .toList();
        ProgressBar progress = new ProgressBar(console, cells.size());
        List<Boolean> passed = Parallel.map(cells, cores + 1, cell -> {
            boolean pass = play(cell);
            progress.advance(
                    cell.column().agent().name() + " " + nameOf(cell.mishap()) + (pass ? ": passed" : ": failed"));
            return pass;
        });
        return layOut(mishaps, built, passed);
    }

    private Column columnOf(Path folder) throws Stop, IOException, InterruptedException {
        int day = Checkout.number(folder);
        return new Column(String.valueOf(day), checkout.tinyAgent(day), Day.of(day)::arguments);
    }

    private static boolean play(Cell cell) throws Stop, IOException, InterruptedException {
        Playing playing = Playing.of(
                cell.column().agent(), cell.column().arguments(), cell.mishap().toString(), TIME_LIMIT);
        // A script that has no reply for some day would pass for a failure of that day's.
        if (!playing.mismatch().isEmpty()) {
            throw new Stop(Ending.failed(
                    "replay_mismatch", nameOf(cell.mishap()) + " on " + playing.agent() + ". " + playing.mismatch()));
        }
        return playing.wrongFiles().isEmpty();
    }

    private static String layOut(List<Path> mishaps, List<Column> days, List<Boolean> passed) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("day"), days.stream().map(Column::title))
                .toList());
        int[] totals = new int[days.size()];
        for (int row = 0; row < mishaps.size(); row++) {
            List<String> cells =
                    new ArrayList<>(List.of(nameOf(mishaps.get(row)).replace('-', ' ')));
            for (int day = 0; day < days.size(); day++) {
                boolean pass = passed.get(row * days.size() + day);
                cells.add(pass ? "ok" : "·");
                totals[day] += pass ? 1 : 0;
            }
            rows.add(cells);
        }
        rows.add(Stream.concat(
                        Stream.of("passed, of " + mishaps.size()),
                        IntStream.of(totals).mapToObj(String::valueOf))
                .toList());
        return Table.of(rows) + CAVEAT;
    }

    private static String nameOf(Path mishap) {
        return String.valueOf(mishap.getFileName()).replaceFirst("^\\d+-", "");
    }
}
