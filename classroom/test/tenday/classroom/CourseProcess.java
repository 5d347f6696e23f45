package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tenday.days.Checkout;
import tenday.process.Program;
import tenday.process.TempFolder;

/** Course.java as a real process, for a test that talks to it while it runs. */
public final class CourseProcess implements AutoCloseable {
    private final TempFolder files = TempFolder.create();
    private final Process process;

    public CourseProcess(Path course, Path folder, Map<String, String> variables, String... arguments)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Program.java(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                "Course");
        builder.command().addAll(List.of(arguments));
        builder.environment().put("TENDAY_COURSE", course.toString());
        builder.environment().put("LANGUAGE", "en");
        builder.environment().putAll(variables);
        process = builder.directory(folder.toFile())
                .redirectOutput(files.path().resolve("out").toFile())
                .redirectError(files.path().resolve("err").toFile())
                .start();
    }

    public static Program.Ran run(Path course, Path folder, String... arguments) throws Exception {
        try (CourseProcess started = new CourseProcess(course, folder, Map.of(), arguments)) {
            return started.end();
        }
    }

    /** A course of one day in {@code folder}, so that no test touches the learner's own agent. */
    public static Path smallCourse(Path folder) throws IOException {
        Checkout real = Checkout.around(Path.of(""));
        for (String part : List.of(
                "jbang",
                "classroom/Course.java",
                "classroom/web",
                "recorded-fixtures/stages",
                "recorded-fixtures/ladder",
                "day01-raw-loop/Agent.java",
                "day01-raw-loop/TinyAgent.java")) {
            for (Path file : Checkout.files(real.root().resolve(part))) {
                Path copy = folder.resolve(real.relative(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        return folder;
    }

    public void type(String all) throws IOException {
        try (OutputStream input = process.getOutputStream()) {
            input.write(all.getBytes(UTF_8));
        }
    }

    /** Waits until its standard output has this, and returns the first group. */
    public String await(String regex) throws Exception {
        while (true) {
            boolean alive = process.isAlive();
            Optional<MatchResult> found =
                    Pattern.compile(regex).matcher(read("out")).results().findFirst();
            if (found.isPresent()) {
                return found.get().group(1);
            }
            assertThat(alive)
                    .as("It ended without %s: %s%s", regex, read("out"), read("err"))
                    .isTrue();
            Thread.sleep(50);
        }
    }

    /** As Ctrl-C does. */
    public Program.Ran interrupt() throws Exception {
        Program.bash(files.path(), "-c", "kill -INT " + process.pid()).output();
        return end();
    }

    public Program.Ran end() throws Exception {
        return new Program.Ran(process.waitFor(), read("out"), read("err"));
    }

    private String read(String stream) throws IOException {
        return new String(Files.readAllBytes(files.path().resolve(stream)), UTF_8);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
        files.close();
    }
}
