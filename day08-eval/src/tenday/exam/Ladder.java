package tenday.exam;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tenday.commands.Word;
import tenday.console.Console;
import tenday.exam.Days.Day;
import tenday.files.FileNames;
import tenday.replay.Replay;
import tenday.results.Table;
import tenday.run.Ending;
import tenday.run.Stop;
import tenday.search.Glob;
import tenday.settings.Keys;
import tenday.setup.Processes;
import tenday.shell.Command;
import tenday.shell.LocalShell;
import tenday.shell.Shell;

/** Plays every mishap against every day, each as a real process in a fresh workspace, and grades the workspace. */
public record Ladder(Days days) {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);
    private static final String CAVEAT = """

            Each cell is a real run, graded on the files that it left. The mishaps are scripted, and the model behaves the
            same across a row. This shows what each day's harness buys. It is no measure of any model.""";

    private record Cell(Path mishap, Day day) {}

    public String table(String only, Console console) throws Stop, IOException, InterruptedException {
        return table(only, Track.FULL, console);
    }

    /** Mishaps are folders named "NN-what-happens". */
    public String table(String only, Track track, Console console) throws Stop, IOException, InterruptedException {
        Glob glob = Glob.parse(only, true).orElseThrow(() -> Stop.usage("--only takes a pattern such as 'rate-*'."));
        List<Path> mishaps;
        try (Stream<Path> folders = Files.list(days.root().resolve("recorded-fixtures/ladder"))) {
            mishaps = folders.filter(folder -> Files.isDirectory(folder) && glob.matches(nameOf(folder)))
                    .sorted()
                    .toList();
        }
        if (mishaps.isEmpty()) {
            throw Stop.usage("No mishap in recorded-fixtures/ladder matches " + only + ".");
        }
        int cores = Runtime.getRuntime().availableProcessors();
        console.remark("Building each day…");
        List<Day> built = Parallel.map(days.scripts(track.script()), cores, days::build);
        List<Cell> cells = mishaps.stream()
                .flatMap(mishap -> built.stream().map(day -> new Cell(mishap, day)))
                .toList();
        ProgressBar progress = new ProgressBar(console, cells.size());
        List<Boolean> passed = Parallel.map(cells, cores + 1, cell -> {
            boolean pass = play(cell);
            progress.advance(cell.day().name() + " " + nameOf(cell.mishap()) + (pass ? ": passed" : ": failed"));
            return pass;
        });
        return layOut(mishaps, built, passed);
    }

    private boolean play(Cell cell) throws Stop, IOException, InterruptedException {
        try (Replay replay = Replay.start(cell.mishap().toString())) {
            Map<String, String> environment = new HashMap<>(days.environment());
            environment.keySet().removeIf(name -> name.startsWith("AGENT_"));
            environment.putAll(replay.scenario().settings());
            environment.putAll(Map.of(
                    "AGENT_BASE_URL",
                    replay.baseUrl(),
                    "AGENT_MODEL",
                    "replay",
                    "AGENT_HOME",
                    replay.home().toString()));
            Shell shell = new LocalShell(new Processes(replay.workspace(), environment, Keys.NONE));

            String agent = cell.day().with(replay.scenario().options()).command();
            Command.run(shell, agent + " <<<" + Word.quote(replay.scenario().task()), TIME_LIMIT, new Tail());
            // A script that has no reply for some day would pass for a failure of that day's.
            Optional<String> mismatch = replay.mismatch();
            if (mismatch.isPresent()) {
                throw new Stop(Ending.failed(
                        "replay_mismatch",
                        nameOf(cell.mishap()) + " on " + cell.day().name() + ". " + mismatch.get()));
            }
            String check = "bash -e " + Word.quote(FileNames.spell(cell.mishap().resolve("check.sh")));
            return Desk.passed(Command.run(shell, check, TIME_LIMIT, new Tail()));
        }
    }

    private static String layOut(List<Path> mishaps, List<Day> days, List<Boolean> passed) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of("day"), days.stream().map(day -> day.name().replaceFirst("day0?", "")))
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
