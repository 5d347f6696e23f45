package tenday.classroom.exercises;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import tenday.classroom.Checkout;
import tenday.classroom.Program;
import tenday.replay.TempFolder;
import tenday.text.Json;
import tenday.text.Text;

/** A day's exercise: one file for the learner to finish. Neither Maven nor the day's agent ever compiles it. */
public record Exercise(Checkout checkout, Path day, String name) {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

    public static Exercise of(Checkout checkout, Path day) throws IOException {
        Path starter = Checkout.list(day.resolve("exercise/.starter")).stream()
                .filter(file -> file.toString().endsWith(".java"))
                .findFirst()
                .orElseThrow(() -> new IOException(day + "/exercise/.starter is empty. Restore it with git."));
        return new Exercise(checkout, day, Checkout.name(starter).replace(".java", ""));
    }

    public Path work() {
        return day.resolve("exercise/" + name + ".java");
    }

    public Path starter() {
        return day.resolve("exercise/.starter/" + name + ".java");
    }

    public Path solution() {
        return day.resolve("exercise/solution/" + name + ".java");
    }

    public String hint() throws IOException {
        return Files.readString(day.resolve("exercise/hint.md")).strip();
    }

    public String reset() throws IOException {
        String kept = "";
        if (Files.exists(work()) && !isUntouched(work())) {
            Path copy = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> work().resolveSibling(name + ".attempt-" + number + ".txt"))
                    .filter(Files::notExists)
                    .findFirst()
                    .orElseThrow();
            Files.move(work(), copy);
            kept = " Your work is kept in " + checkout.relative(copy) + ".";
        }
        Files.copy(starter(), work(), StandardCopyOption.REPLACE_EXISTING);
        return checkout.relative(work()) + " is the starter again." + kept;
    }

    /** Like a check, but an untouched file is not worth the wait. */
    public Grade progress() throws IOException, InterruptedException {
        return isUntouched(work()) ? grade(work(), List.of(), "") : check(work());
    }

    public Grade check(Path source) throws IOException, InterruptedException {
        return check(source, checkout.classPath(day));
    }

    /** The tests run in a process of their own, so no loop, exit or flood in the learner's code can harm this one. */
    public Grade check(Path source, String daysClasses) throws IOException, InterruptedException {
        if (!Files.isRegularFile(source)) {
            return grade(
                    source,
                    List.of(),
                    "The file is missing. Bring it back with: ./jbang classroom/Course.java reset "
                            + Checkout.number(day));
        }
        try (TempFolder classes = TempFolder.create()) {
            String classPath = String.join(
                    File.pathSeparator, classes.path().toString(), daysClasses, System.getProperty("java.class.path"));
            ByteArrayOutputStream complaints = new ByteArrayOutputStream();
            Path tests = day.resolve("exercise/test/" + name + "Test.java");
            int failed = requireNonNull(ToolProvider.getSystemJavaCompiler(), "JBang always runs on a JDK")
                    .run(
                            null,
                            complaints,
                            complaints,
                            "-encoding",
                            "UTF-8",
                            "-proc:none",
                            "-Xmaxerrs",
                            "5",
                            "-cp",
                            classPath,
                            "-d",
                            classes.path().toString(),
                            source.toString(),
                            tests.toString());
            if (failed != 0) {
                return grade(
                        source,
                        List.of(),
                        "It does not compile:\n"
                                + complaints
                                        .toString(UTF_8)
                                        .replace(checkout.root() + File.separator, "")
                                        .strip());
            }
            Path results = Files.createFile(classes.path().resolve("results.jsonl"));
            Program.Ran ran = new Program(
                            classes.path(),
                            List.of(
                                    Program.java(),
                                    "-Xmx128m",
                                    "-XX:TieredStopAtLevel=1",
                                    "-cp",
                                    classPath,
                                    TestRun.class.getName(),
                                    name + "Test",
                                    results.toString()))
                    .withoutSettings()
                    .within(TIME_LIMIT)
                    .run();
            List<JsonNode> lines =
                    Files.readAllLines(results).stream().map(Json::parse).toList();
            boolean finished = lines.stream().anyMatch(line -> line.has("finished"));
            String why = finished
                    ? ""
                    : ran.exitCode() < 0
                            ? "The tests did not end in 60 s. Look for an endless loop."
                            : "The tests were cut short. Does your code call exit, or fill the memory?";
            String printed = ran.out().isBlank()
                    ? ""
                    : "Your code printed:\n" + Text.shorten(ran.out().strip(), 2_000);
            return grade(source, lines.stream().filter(line -> line.has("name")).toList(), why)
                    .printing(printed);
        }
    }

    private Grade grade(Path source, List<JsonNode> tests, String error) throws IOException {
        return new Grade(Checkout.number(day), checkout.relative(source), isUntouched(source), tests, error, "");
    }

    private boolean isUntouched(Path source) throws IOException {
        return Files.isRegularFile(source) && Files.mismatch(source, starter()) < 0;
    }
}
