package tenday.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tenday.text.Json;

/** Starts the Agent of the module under test in a JVM of its own, with none of the developer's settings. */
public final class AgentProcess {
    private final Path workspace;
    private final Map<String, String> environment = new HashMap<>();
    private final List<String> jvmOptions = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    private byte[] input;

    /** What the user sees. */
    public record Exit(int code, String out, String err) {
        public JsonNode json() {
            return Json.parse(out);
        }
    }

    /** A started agent. Unless it was given input, its standard input stays open and silent. */
    public record Running(Process process, CompletableFuture<String> out, CompletableFuture<String> err) {
        public Exit exit() throws InterruptedException {
            try {
                return new Exit(process.waitFor(), out.join(), err.join());
            } finally {
                process.destroyForcibly();
            }
        }

        public Exit signal(String name) throws IOException, InterruptedException {
            new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid())
                    .start()
                    .waitFor();
            return exit();
        }
    }

    public AgentProcess(Path workspace) {
        this.workspace = workspace;
        environment.put("PATH", System.getenv("PATH"));
        environment.put("LC_ALL", "C");
        environment.put("AGENT_HOME", workspace.resolve("no-such-home").toString());
    }

    public AgentProcess with(Map<String, String> variables) {
        environment.putAll(variables);
        return this;
    }

    public AgentProcess withJvmOption(String option) {
        jvmOptions.add(option);
        return this;
    }

    public AgentProcess withInput(String text) {
        input = text.getBytes(UTF_8);
        return this;
    }

    public Exit run(String... args) throws IOException, InterruptedException {
        return start(args).exit();
    }

    public Running start(String... args) throws IOException {
        // The script passes the arguments on as UTF-8 whatever the locale of this JVM.
        List<String> command = new ArrayList<>(List.of(
                "bash", "-c", "for a; do printf -v a %b \"$a\"; all+=(\"$a\"); done; exec \"${all[@]}\"", "bash"));
        List<String> java = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        java.addAll(jvmOptions);
        java.addAll(List.of("-cp", System.getProperty("java.class.path"), "Agent"));
        java.addAll(List.of(args));
        java.forEach(word -> command.add(escape(word)));
        ProcessBuilder builder = new ProcessBuilder(command).directory(workspace.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        if (input != null) {
            try (OutputStream stdin = process.getOutputStream()) {
                stdin.write(input);
            }
        }
        return new Running(process, text(process.getInputStream()), text(process.getErrorStream()));
    }

    private static String escape(String word) {
        return word.isEmpty() ? "" : HexFormat.of().withPrefix("\\x").formatHex(word.getBytes(UTF_8));
    }

    private static CompletableFuture<String> text(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return new String(stream.readAllBytes(), UTF_8);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> new Thread(task).start());
    }
}
