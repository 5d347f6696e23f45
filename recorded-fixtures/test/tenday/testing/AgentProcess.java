package tenday.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import org.junit.jupiter.api.condition.OS;
import tenday.text.Json;

/** Starts the Agent of the module under test in a JVM of its own, with none of the developer's settings. */
public final class AgentProcess {
    // A build in the background ignores SIGINT, and so would the agent. Only GNU env can undo that.
    private static final String HEAR_CTRL_C =
            "all=(env --default-signal=INT); \"${all[@]}\" true 2>/dev/null || all=();";
    // Passes the arguments on as UTF-8, whatever the locale of this JVM.
    private static final String RUN_AS_UTF_8 =
            "for a; do printf -v a %b \"$a\"; all+=(\"$a\"); done; exec \"${all[@]}\"";

    private final Path workspace;
    private final Map<String, String> environment = new HashMap<>();
    private final List<String> jvmOptions = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    private byte[] input;
    private boolean terminal;
    private String mainClass = "Agent";
    private String classPath = System.getProperty("java.class.path");

    /** What the user sees. */
    public record Exit(int code, String out, String err) {
        public JsonNode json() {
            return Json.parse(out);
        }
    }

    /** A started agent. Unless it was given input, its standard input stays open and silent. */
    public record Running(Process process, Captured out, Captured err) {
        public Exit exit() throws InterruptedException {
            try {
                return new Exit(process.waitFor(), out.whole(), err.whole());
            } finally {
                process.destroyForcibly();
            }
        }

        /** Waits until the text has been shown this many times, and then types. */
        public void typeAfter(String shown, int times, String keys) throws Exception {
            try {
                Await.until(() -> out.soFar().split(Pattern.quote(shown), -1).length > times || !process.isAlive());
            } catch (InterruptedException timedOut) {
                throw new AssertionError("Never shown: " + shown + "\n" + out.soFar(), timedOut);
            }
            process.getOutputStream().write(keys.getBytes(UTF_8));
            process.getOutputStream().flush();
        }

        public Exit signal(String name) throws IOException, InterruptedException {
            if (Machine.WINDOWS) { // There bash stays, as Java's parent.
                process.descendants()
                        .filter(child -> child.info().command().orElse("").endsWith("java.exe"))
                        .limit(1)
                        .forEach(ProcessHandle::destroyForcibly);
                if (!name.equals("KILL")) {
                    Machine.needsUnix("way to send SIG" + name);
                }
            } else {
                Machine.bash("-c", "kill -s " + name + " " + process.pid())
                        .start()
                        .waitFor();
            }
            return exit();
        }
    }

    public AgentProcess(Path workspace) {
        this.workspace = workspace;
        environment.putAll(Machine.essentials());
        environment.put("LC_ALL", "C");
        environment.put("AGENT_HOME", workspace.resolve("no-such-home").toString());
    }

    public AgentProcess with(Map<String, String> variables) {
        environment.putAll(variables);
        return this;
    }

    public AgentProcess withMainClass(String name) {
        mainClass = name;
        return this;
    }

    public AgentProcess withClasses(Path folder) {
        classPath = folder + File.pathSeparator + classPath;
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

    /** Gives the agent a pseudo-terminal, through script. All that it shows comes as output. */
    public AgentProcess onTerminal() {
        terminal = true;
        return this;
    }

    public Exit run(String... args) throws IOException, InterruptedException {
        return start(args).exit();
    }

    public Running start(String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of("-c", HEAR_CTRL_C + RUN_AS_UTF_8, "bash"));
        List<String> java = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        java.addAll(jvmOptions);
        java.addAll(List.of("-cp", classPath, mainClass));
        java.addAll(List.of(args));
        java.forEach(word -> command.add(escape(word)));
        ProcessBuilder builder = Machine.bash(command.toArray(String[]::new)).directory(workspace.toFile());
        if (terminal && OS.MAC.isCurrentOs()) {
            builder.command().addAll(0, List.of("script", "-q", "/dev/null"));
        } else if (terminal) {
            String quoted =
                    builder.command().stream().map(word -> "'" + word + "'").collect(joining(" ", "exec ", ""));
            builder.command("script", "-qec", quoted, "/dev/null");
        }
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        if (input != null) {
            try (OutputStream stdin = process.getOutputStream()) {
                stdin.write(input);
            }
        }
        return new Running(process, new Captured(process.getInputStream()), new Captured(process.getErrorStream()));
    }

    private static String escape(String word) {
        return word.isEmpty() ? "" : HexFormat.of().withPrefix("\\x").formatHex(word.getBytes(UTF_8));
    }

    /** A stream, read as it comes. */
    public static final class Captured {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final Thread reader;

        Captured(InputStream stream) {
            reader = new Thread(new FutureTask<>(() -> stream.transferTo(bytes)));
            reader.start();
        }

        public String soFar() {
            return bytes.toString(UTF_8);
        }

        String whole() throws InterruptedException {
            reader.join();
            return soFar();
        }
    }
}
