package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import tenday.replay.TempFolder;
import tenday.run.Stop;
import tenday.setup.BashProgram;
import tenday.text.Text;

/** Runs another program to its end. */
public final class Program {
    private final ProcessBuilder builder;
    private Duration limit = Duration.ofMinutes(10);
    private String input = "";

    /** What it printed. An exit code of -1 means that it took too long. */
    public record Ran(int exitCode, String out, String err) {}

    public Program(Path folder, List<String> command) {
        builder = new ProcessBuilder(command).directory(folder.toFile());
    }

    /** Runs bash with these arguments. */
    public static Program bash(Path folder, String... arguments) throws IOException {
        return new Program(folder, bashCommand(List.of(arguments)));
    }

    public static List<String> bashCommand(List<String> arguments) throws IOException {
        try {
            return BashProgram.find(System.getenv()).command(arguments);
        } catch (Stop missing) {
            throw new IOException(missing.ending().text(), missing);
        }
    }

    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    public Program with(Map<String, String> variables) {
        builder.environment().putAll(variables);
        return this;
    }

    /** So that nothing can reach a live model. */
    public Program withoutSettings() {
        builder.environment().keySet().removeIf(name -> name.matches("AGENT_.*|.*_API_KEY"));
        return this;
    }

    public Program within(Duration time) {
        limit = time;
        return this;
    }

    public Program reading(String text) {
        input = text;
        return this;
    }

    public Ran run() throws IOException, InterruptedException {
        try (TempFolder files = TempFolder.create()) {
            Path out = files.path().resolve("out");
            Path err = files.path().resolve("err");
            Process process = builder.redirectInput(
                            Files.writeString(files.path().resolve("in"), input).toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            try {
                boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
                return new Ran(ended ? process.exitValue() : -1, start(out), start(err));
            } finally {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        }
    }

    /** Its standard output, if it succeeds. */
    public String output() throws IOException, InterruptedException {
        Ran ran = run();
        if (ran.exitCode() != 0) {
            throw new IOException("This failed: " + String.join(" ", builder.command()) + "\n"
                    + Text.shorten((ran.err() + ran.out()).strip(), 3_000));
        }
        return ran.out();
    }

    private static String start(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(16 * 1024 * 1024), UTF_8);
        }
    }
}
