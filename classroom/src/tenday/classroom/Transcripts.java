package tenday.classroom;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Runs the commands that the lessons show, as a reader would, from the root of the checkout. */
record Transcripts(Path root) {
    private static final int MAX_MINUTES = 4;

    Map<String, String> of(List<String> commands) throws IOException, InterruptedException {
        // One script's commands run in turn, or each of them would build it at the same time.
        Map<String, List<String>> byScript = commands.stream()
                .distinct()
                .collect(Collectors.groupingBy(command -> command.replaceFirst("\\.java.*", "")));
        Map<String, String> outputs = new ConcurrentHashMap<>();
        List<Callable<Boolean>> jobs = new ArrayList<>();
        for (List<String> group : byScript.values()) {
            jobs.add(() -> {
                for (String command : group) {
                    outputs.put(command, run(command));
                }
                return true;
            });
        }
        if (!commands.isEmpty()) {
            run("./jbang version"); // Fetches JBang, if need be, before the others want it.
        }
        ExecutorService pool =
                Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()));
        try {
            for (Future<Boolean> job : pool.invokeAll(jobs)) {
                job.get();
            }
        } catch (ExecutionException e) {
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        } finally {
            pool.shutdownNow();
        }
        return outputs;
    }

    private String run(String command) throws IOException, InterruptedException {
        Path log = Files.createTempFile("tenday-", ".log");
        var builder = new ProcessBuilder("bash", "-c", command)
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

    /** Drops what differs between machines: start-up messages, and the line number that only newer bashes print. */
    private static String withoutNoise(String output) {
        return output.replaceAll("(?m)^(\\[jbang]|(NOTE: )?Picked up ).*\n", "")
                .replaceAll("bash: line \\d+: ", "bash: ");
    }
}
