package tenday.classroom.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tenday.classroom.stages.Checker;
import tenday.classroom.stages.SubmissionRun;
import tenday.console.Console;
import tenday.days.Checkout;
import tenday.days.Libraries;
import tenday.process.JavaCommand;
import tenday.process.Program;
import tenday.process.Quoting;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.text.Json;
import tenday.text.Text;

/** Course.java grade. */
@Command(
        name = "grade",
        description = "Run the stages against each student's MyAgent.java, and write a row for each student.")
public final class GradeCommand implements Callable<Integer> {
    private static final Duration LIMIT = Duration.ofMinutes(10);

    private final Console console;
    private final Map<String, String> environment;
    private final Callable<Checkout> course;

    @Parameters(
            paramLabel = "DIR",
            description = "It has a subfolder or a zip for each student, or is a download from Moodle or Canvas.")
    Path folder = Path.of("");

    @Option(names = "--day", required = true, paramLabel = "N", description = "The stages of days 1 to N.")
    String dayName = "";

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the rows for a spreadsheet.")
    @Nullable
    Path csv;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write every stage as JUnit XML.")
    @Nullable
    Path junit;

    @Option(
            names = "--sandbox",
            paramLabel = "KIND",
            description = "auto (the default), or off to run the students' code as you.")
    String sandbox = "auto";

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long an agent may be silent. Default: ${DEFAULT-VALUE}.")
    int seconds = Checker.DEFAULT_SECONDS;

    public GradeCommand(Console console, Callable<Checkout> course, Map<String, String> environment) {
        this.environment = environment;
        this.console = console;
        this.course = course;
    }

    @Override
    public Integer call() throws Exception {
        Checkout checkout = course.call();
        int day = Checkout.number(checkout.day(dayName));
        List<Submission> submissions = Submission.in(folder);
        Optional<GradingSandbox> box =
                sandbox.equals("auto") ? Optional.of(GradingSandbox.find(environment)) : Optional.empty();
        checkOptions();
        console.remark(
                box.isEmpty()
                        ? "There is no sandbox: the submissions run as you."
                        : "The submissions run in a sandbox.");
        List<Mark> marks = new ArrayList<>();
        for (Submission submission : submissions) {
            Mark mark = mark(submission, checkout, day, box);
            marks.add(mark);
            write(marks); // After each, so that Ctrl-C loses no mark.
            console.output("%3s of %d  %s  %s"
                    .formatted(
                            mark.isGiven() ? mark.score() : "-",
                            mark.stages().size(),
                            mark.student(),
                            Text.shorten(mark.firstFailure(), 80))
                    .stripTrailing());
        }
        console.output("\n" + Reports.mostFailed(marks));
        return 0;
    }

    private void checkOptions() throws Stop, IOException {
        if (seconds < 1 || !sandbox.matches("auto|off")) {
            throw Stop.usage("--timeout needs a number of seconds, from 1, and --sandbox is auto or off.");
        }
        if (csv != null
                && junit != null
                && csv.toAbsolutePath()
                        .normalize()
                        .equals(junit.toAbsolutePath().normalize())) {
            throw Stop.usage("--csv and --junit name the same file. Give each its own.");
        }
        requireReplaceable(csv, Reports.CSV_START);
        requireReplaceable(junit, Reports.XML_START);
    }

    /** Only an earlier report is replaced, and not a class list that was named by mistake. */
    private static void requireReplaceable(@Nullable Path file, String start) throws Stop, IOException {
        if (file == null) {
            return;
        }
        // Appending nothing shows that it can be written, before the long wait.
        Files.write(file, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > 0 && !new String(in.readNBytes(200), UTF_8).startsWith(start)) {
                throw Stop.usage(file + " exists and is not a report of this command. Give another name.");
            }
        }
    }

    private void write(List<Mark> marks) throws IOException {
        if (csv != null) {
            Files.writeString(csv, Reports.csv(marks));
        }
        if (junit != null) {
            Files.writeString(junit, Reports.junit(marks));
        }
    }

    private Mark mark(Submission submission, Checkout checkout, int day, Optional<GradingSandbox> box)
            throws IOException, InterruptedException {
        String handedIn = "";
        try (TempFolder staging = TempFolder.create()) {
            JavaFiles files = new JavaFiles(submission);
            String agent = files.agent();
            handedIn = files.nameAsHandedIn(agent);
            Path sources = Files.createDirectory(staging.path().resolve("sources"));
            files.writeTo(sources);
            List<Path> jars = Libraries.jarsOf(files.libraries(agent), checkout);
            List<String> arguments = List.of(
                    checkout.root().toString(),
                    "" + day,
                    "" + seconds,
                    sources.resolve(agent).toString(),
                    jars.stream().map(Path::toString).collect(joining(File.pathSeparator)),
                    box.map(found -> Quoting.quote(found.aroundAgent())).orElse("env"));
            List<Path> readable = new ArrayList<>(jars);
            readable.addAll(List.of(sources, checkout.root().resolve("recorded-fixtures/stages")));
            return new Mark(
                    submission.student(),
                    handedIn,
                    true,
                    report(new Program(staging.path(), command(arguments, readable, box))));
        } catch (Stop | IOException e) {
            return new Mark(
                    submission.student(),
                    handedIn,
                    false,
                    SubmissionRun.notRun(checkout, day, String.valueOf(e.getMessage())));
        }
    }

    private static JsonNode report(Program check) throws IOException, InterruptedException {
        Program.Ran ran = check.withoutSettings().within(LIMIT).run();
        JsonNode report = Json.parse(ran.out());
        if (ran.exitCode() != 0 || !report.has("stages")) {
            throw new IOException(
                    ran.exitCode() < 0
                            ? "The stages had not ended after " + LIMIT.toMinutes() + " minutes."
                            : "The check was cut short, with exit code " + ran.exitCode() + ". "
                                    + Text.shorten(ran.err().strip(), 300));
        }
        return report;
    }

    private static List<String> command(List<String> arguments, List<Path> readable, Optional<GradingSandbox> box)
            throws IOException, InterruptedException {
        List<Path> classPath = JavaCommand.ownClassPath();
        List<String> options = List.of("-XX:+UseSerialGC", "-Xmx512m", "-XX:+DisableAttachMechanism");
        List<String> command = new JavaCommand(JavaCommand.ownJdk(), options, classPath, SubmissionRun.class.getName())
                .with(arguments);
        return box.isEmpty()
                ? command
                : box.get()
                        .around(
                                command,
                                Stream.concat(classPath.stream(), readable.stream())
                                        .distinct()
                                        .toList());
    }
}
