package tenday.classroom;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import tenday.replay.JBangLock;

/** Runs the commands that the lessons show, as a reader would, from the root of the checkout. */
record Transcripts(Path root) {
    private static final int MAX_MINUTES = 10;
    private static final Pattern SCRIPT = Pattern.compile("\\./jbang (\\S+\\.java)");

    Map<String, String> of(List<String> commands) throws IOException, InterruptedException {
        // Building comes first, or several commands would build the same script at the same time.
        List<String> scripts = SCRIPT.matcher(String.join(" ", commands))
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
        for (String script : scripts) {
            JBangLock.during(() -> run("./jbang build " + script));
        }
        return runAll(commands);
    }

    private Map<String, String> runAll(List<String> commands) throws IOException, InterruptedException {
        ExecutorService pool =
                Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()));
        try {
            Map<String, Future<String>> running = new LinkedHashMap<>();
            commands.stream().distinct().forEach(command -> running.put(command, pool.submit(() -> run(command))));
            Map<String, String> outputs = new HashMap<>();
            for (var command : running.entrySet()) {
                outputs.put(command.getKey(), command.getValue().get());
            }
            return outputs;
        } catch (ExecutionException e) {
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        } finally {
            pool.shutdownNow();
        }
    }

    private String run(String command) throws IOException, InterruptedException {
        Path log = Files.createTempFile("tenday-", ".log");
        var builder = new ProcessBuilder(Program.bashCommand(List.of("-c", command)))
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("AGENT_.*|.*_API_KEY"));
        builder.environment().putAll(Map.of("LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home")));
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(MAX_MINUTES, TimeUnit.MINUTES)) {
                throw new IOException("This did not end in " + MAX_MINUTES + " minutes: " + command);
            }
            String output = Files.readString(log);
            if (output.contains("[jbang] [ERROR]") || output.startsWith("jbang: ")) {
                throw new IOException("This failed: " + command + "\n" + output);
            }
            return withoutNoise(output);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            Files.delete(log);
        }
    }

    /** Drops what differs between machines: start-up messages, the port, the temporary folder, and the line number that only newer bashes print. */
    private static String withoutNoise(String output) {
        return output.replaceAll("(?m)^(\\[jbang]|(NOTE: )?Picked up ).*\n", "")
                .replaceAll("/\\S*/tenday-\\d+", "/tmp/…")
                .replaceAll("bash: line \\d+: ", "bash: ")
                .replaceAll("127\\.0\\.0\\.1:\\d+", "127.0.0.1:PORT");
    }
}
