package tenday.exam;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tenday.console.Console;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.KnownOptions;
import tenday.play.Mishap;
import tenday.play.Playing;
import tenday.process.Parallel;
import tenday.results.Table;
import tenday.run.Ending;
import tenday.run.Stop;

/** Plays every mishap against every day, each as a real process in a fresh workspace, and grades the workspace. */
public record Ladder(Checkout checkout) {
    private static final String OWN = "yours";
    private static final String CAVEAT = """

            Each cell is a real run, graded on the files that it left. The mishaps are scripted, and the model behaves the
            same across a row. This shows what each day's harness buys. It is no measure of any model.""";

    private record Column(String title, AgentProgram agent, Playing.Arguments arguments) {}

    private record Cell(Mishap mishap, Column column) {}

    /** One's own agent gets a column after the course's. */
    public String table(String only, boolean harness, Optional<AgentProgram> own, Console console)
            throws Stop, IOException, InterruptedException {
        Predicate<Path> wanted = NamePattern.parse(only);
        List<Mishap> mishaps = Mishap.all(checkout).stream()
                .filter(mishap -> wanted.test(Path.of(mishap.name())))
                .toList();
        if (mishaps.isEmpty()) {
            throw Stop.usage("No mishap in recorded-fixtures/ladder matches " + only + ".");
        }
        int cores = Runtime.getRuntime().availableProcessors();
        console.remark("Building…");
        List<Path> days = checkout.days().stream()
                .filter(day -> own.isEmpty() || Checkout.hasAnswers(day))
                .toList();
        List<Column> built = new ArrayList<>(
                harness
                        ? List.of(new Column("harness", checkout.harness(), AgentProgram::arguments))
                        : Parallel.map(days, cores, this::columnOf));
        own.map(Ladder::columnOfOwn).ifPresent(built::add);
        List<Cell> cells = mishaps.stream()
                .flatMap(mishap -> built.stream().map(column -> new Cell(mishap, column)))
                .toList();
        ProgressBar progress = new ProgressBar(console, cells.size());
        List<Boolean> passed = Parallel.map(cells, cores * 2 + 1, cell -> {
            boolean pass = play(cell);
            progress.advance(
                    cell.column().agent().name() + " " + cell.mishap().name() + (pass ? ": passed" : ": failed"));
            return pass;
        });
        return layOut(mishaps, built, passed);
    }

    private Column columnOf(Path folder) throws Stop, IOException, InterruptedException {
        int day = Checkout.number(folder);
        return new Column(String.valueOf(day), checkout.tinyAgent(day), Day.of(day)::arguments);
    }

    private static Column columnOfOwn(AgentProgram agent) {
        KnownOptions known = new KnownOptions(agent, Playing.DEFAULT_LIMIT);
        return new Column(OWN, agent, options -> known.among(Playing.optionsOn(Day.OF_THE_HARNESS, options)));
    }

    private static boolean play(Cell cell) throws Stop, IOException, InterruptedException {
        Playing playing =
                cell.mishap().play(cell.column().agent(), cell.column().arguments());
        // A script that has no reply for some day would pass for a failure of that day's.
        if (!playing.mismatch().isEmpty() && !cell.column().title().equals(OWN)) {
            throw new Stop(Ending.failed(
                    "replay_mismatch", cell.mishap().name() + " on " + playing.agent() + ". " + playing.mismatch()));
        }
        return playing.leftTheRightFiles();
    }

    private static String layOut(List<Mishap> mishaps, List<Column> days, List<Boolean> passed) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("day"), days.stream().map(Column::title))
                .toList());
        int[] totals = new int[days.size()];
        for (int row = 0; row < mishaps.size(); row++) {
            List<String> cells = new ArrayList<>(List.of(mishaps.get(row).title()));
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
}
