package tenday.process;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tenday.run.Stop;
import tenday.text.Text;

/** Runs another program, which inherits our environment. A model's commands go through a Shell instead. */
public final class Program {
    private final ProcessBuilder builder;
    private Duration limit = Duration.ofMinutes(10);
    private String input = "";

    /** What it printed. An exit code of -1 means that it took too long, or printed too much. */
    public record Ran(int exitCode, String out, String err) {}

    public Program(Path folder, List<String> command) {
        builder = new ProcessBuilder(command).directory(folder.toFile());
    }

    /** Runs bash with these arguments. */
    public static Program bash(Path folder, String... arguments) throws IOException {
        return bash(folder, List.of(arguments));
    }

    public static Program bash(Path folder, List<String> arguments) throws IOException {
        Program program = new Program(folder, List.of());
        try {
            program.builder.command(
                    BashProgram.find(program.builder.environment()).command(arguments));
            return program;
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
        builder.environment().keySet().removeIf(name -> name.matches("(?i)AGENT_.*|.*_API_KEY"));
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

    /** For a server on loopback, which no proxy can reach. */
    public Program withoutProxy() {
        builder.environment().keySet().removeIf(name -> name.matches("(?i)(https?|all)_proxy"));
        return this;
    }

    /** The caller must close it. */
    public RunningProgram start() throws IOException {
        return new RunningProgram(builder);
    }

    public Ran run() throws IOException, InterruptedException {
        try (RunningProgram running = start()) {
            running.endInputWith(input);
            return new Ran(running.endsWithin(limit) ? running.exitCode() : -1, running.out(), running.err());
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
}
