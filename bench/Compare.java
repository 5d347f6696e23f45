//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../common/src/**.java

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tenday.process.BashProgram;
import tenday.process.Quoting;
import tenday.run.Stop;

/** One model and one suite under several harnesses. It only calls Eval.java. docs/comparison.md has the method. */
@NullMarked
@Command(
        name = "Compare.java",
        sortOptions = false,
        description = "Runs each harness with the model from your settings. Run the same command again to resume.")
public class Compare implements Callable<Integer> {
    private static final Path COURSE = Path.of(System.getenv().getOrDefault("TENDAY_COURSE", ""));
    private static final String VERIFY = "--option=--verify=bash test.sh";
    private static final Harness DAY_10 = new Harness("3-day10", "--day=10");
    private static final Harness DAY_10_VERIFY = new Harness("4-day10-verify", "--day=10", VERIFY);
    // mini-swe-agent's own set-up for a model that writes commands in its text.
    private static final String MINI_TEXT = "--config mini_textbased.yaml --model-class litellm_textbased";
    private static final List<String> AIDS =
            List.of("edit-tip", "named-files", "one-tool", "progress-check", "short-prompt", "text-calls");

    @Parameters(paramLabel = "FOLDER", description = "For the results and the transcripts.")
    Path folder = Path.of("");

    @Option(names = "--peers", paramLabel = "FOLDER", description = "Where pi and mini-swe-agent are installed.")
    @Nullable
    Path peers;

    @Option(
            names = "--suite",
            paramLabel = "FOLDER",
            description = "Tasks that each have a test.sh in their workspace.")
    @Nullable
    Path suite;

    @Option(names = "--days", description = "In place of the harnesses, the one-file agents of days 1, 3, 5, 8 and 10.")
    boolean days;

    @Option(names = "--ablations", description = "In place of the other harnesses, day 10 without each of its aids.")
    boolean ablations;

    @Option(names = "--harness", paramLabel = "NAME", description = "Run only this one, such as day10-verify.")
    List<String> chosen = new ArrayList<>();

    @Option(names = "--trials", paramLabel = "N", description = "Tries at each task (default: 1).")
    String trials = "1";

    @Option(names = "--jobs", paramLabel = "N", description = "Trials at a time (default: 1).")
    String jobs = "1";

    @Option(names = "--time-limit", paramLabel = "10m", description = "For one trial, in every harness (default: 10m).")
    String timeLimit = "10m";

    @Option(
            names = "--sandbox",
            paramLabel = "KIND",
            description = "auto (the default), or off to run the trials as you.")
    String sandbox = "auto";

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    /** A number before the file's name keeps the order in a report of the whole folder. */
    private record Harness(String file, List<String> options) {
        Harness(String file, String... options) {
            this(file, List.of(options));
        }

        String name() {
            return file.replaceFirst("^(\\d-|.*/)", "");
        }
    }

    public static void main(String[] args) {
        System.exit(new CommandLine(new Compare())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    System.err.println(e.getMessage());
                    return e instanceof IllegalArgumentException ? 2 : 1;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Harness> all = days ? days() : ablations ? ablations() : harnesses();
        List<String> names = all.stream().map(Harness::name).toList();
        if (!names.containsAll(chosen)) {
            throw new IllegalArgumentException(
                    "--harness takes one of " + names + ". More come with --days, --peers or --ablations.");
        }
        List<String> report = new ArrayList<>(List.of("report"));
        for (Harness harness : all) {
            Path results = folder.resolve(harness.file() + ".jsonl");
            int code = chosen.isEmpty() || chosen.contains(harness.name()) ? run(harness, results) : 0;
            if (code != 0) {
                return code;
            } else if (Files.exists(results)) {
                report.add(results.toString());
            }
        }
        return eval(report);
    }

    /** The first is the one that the others are compared with. */
    private List<Harness> harnesses() throws IOException {
        List<Harness> all = new ArrayList<>(List.of(DAY_10, DAY_10_VERIFY));
        if (peers != null) {
            Path installed = peers.toAbsolutePath().normalize();
            all.add(peer("5-pi", "pi.sh", installed, "node_modules/.bin/pi", onPath("node")));
            Path python = installed.resolve("venv/bin/python");
            all.add(peer("6-mini-swe-agent", "mini-swe-agent.sh", installed, "venv/bin/mini", python));
            all.add(peer("7-mini-swe-text", "mini-swe-agent.sh", installed, "venv/bin/mini", python, MINI_TEXT));
        }
        return all;
    }

    private static List<Harness> days() {
        return List.of(
                new Harness("1-day01", "--day=1"),
                new Harness("2-day03", "--day=3"),
                new Harness("3-day05", "--day=5"),
                new Harness("4-day08", "--day=8"),
                new Harness("5-day10-tiny", "--day=10", "--tiny"),
                new Harness("6-day10-tiny-verify", "--day=10", "--tiny", VERIFY));
    }

    private Path tasks() {
        return suite != null ? suite : COURSE.resolve("day08-eval/small-tasks/" + (days ? "held-out" : "report"));
    }

    private static List<Harness> ablations() {
        List<Harness> all = new ArrayList<>(List.of(DAY_10));
        for (String aid : AIDS) {
            all.add(new Harness("ablations/no-" + aid, "--day=10", "--option=--without=" + aid));
        }
        all.add(new Harness("ablations/full-profile", "--day=10", "--option=--profile=full"));
        all.add(DAY_10_VERIFY);
        all.add(new Harness("ablations/verify-no-fresh-start", "--day=10", VERIFY, "--option=--without=fresh-start"));
        return all;
    }

    /** The sandbox shows a peer its launcher, its own files and its interpreter. */
    private static Harness peer(
            String file, String script, Path installed, String program, Path interpreter, String... options)
            throws IOException {
        if (!Files.exists(installed.resolve(program))) {
            throw new IllegalArgumentException(
                    installed.resolve(program) + " is missing. docs/comparison.md says how to install it.");
        }
        Path launcher = COURSE.resolve("bench/peers/" + script).toAbsolutePath();
        Path bin = interpreter.toRealPath().resolveSibling("");
        Stream<String> readable = Stream.of(launcher, installed, bin, bin.resolveSibling("lib"))
                .filter(Files::exists)
                .map(path -> "--read=" + path);
        String command = "--command=bash " + quote(launcher) + " " + quote(installed.resolve(program))
                + Stream.of(options).map(option -> " " + option).collect(joining());
        return new Harness(file, Stream.concat(Stream.of(command), readable).toList());
    }

    private static Path onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(place -> Path.of(place, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("pi needs " + program + " 22 or later on the PATH."));
    }

    private static String quote(Path path) {
        return Quoting.quote(path.toString());
    }

    private int run(Harness harness, Path results) throws IOException, InterruptedException {
        System.err.println("\n" + harness.name());
        Path parent = results.toAbsolutePath().resolveSibling("");
        if (!parent.toFile().mkdirs() && !Files.isDirectory(parent)) {
            throw new IllegalArgumentException("Cannot make the folder " + parent + ". Name another.");
        }
        List<String> arguments = new ArrayList<>(List.of("run", tasks().toString(), "--name=" + harness.name()));
        arguments.addAll(
                List.of("--trials=" + trials, "--jobs=" + jobs, "--time-limit=" + timeLimit, "--sandbox=" + sandbox));
        arguments.add("--results=" + results);
        arguments.add("--transcripts=" + folder.resolve("transcripts").resolve(harness.name()));
        arguments.addAll(harness.options());
        return eval(arguments);
    }

    private static int eval(List<String> arguments) throws IOException, InterruptedException {
        BashProgram bash;
        try {
            bash = BashProgram.find(System.getenv());
        } catch (Stop missing) {
            throw new IOException(missing.ending().text(), missing);
        }
        Stream<String> start = Stream.of(
                COURSE.resolve("jbang").toString(),
                COURSE.resolve("day08-eval/Eval.java").toString());
        Process eval = new ProcessBuilder(
                        bash.command(Stream.concat(start, arguments.stream()).toList()))
                .inheritIO()
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(eval::destroy));
        return eval.waitFor();
    }
}
