package tenday.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tenday.days.JBangLock;
import tenday.process.Parallel;
import tenday.process.Program;
import tenday.run.Stop;

/** Runs the commands that the lessons show, as a reader would, from the root of the checkout. */
record Transcripts(Path root) {
    private static final int MAX_MINUTES = 10;
    private static final Pattern SCRIPT = Pattern.compile("\\./jbang (\\S+\\.java)");

    Map<String, String> of(List<String> commands) throws Stop, IOException, InterruptedException {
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

    private Map<String, String> runAll(List<String> commands) throws Stop, IOException, InterruptedException {
        List<String> distinct = commands.stream().distinct().toList();
        List<String> outputs =
                Parallel.map(distinct, Math.min(4, Runtime.getRuntime().availableProcessors()), this::run);
        return IntStream.range(0, distinct.size()).boxed().collect(Collectors.toMap(distinct::get, outputs::get));
    }

    private String run(String command) throws IOException, InterruptedException {
        Program.Ran ran = Program.bash(root, "-c", "exec 2>&1; " + command)
                .withoutSettings()
                .with(Map.of("LC_ALL", "C", "LANGUAGE", "en", "JAVA_HOME", System.getProperty("java.home")))
                .within(Duration.ofMinutes(MAX_MINUTES))
                .run();
        if (ran.exitCode() < 0) {
            throw new IOException("This did not end in " + MAX_MINUTES + " minutes: " + command);
        } else if (ran.out().contains("[jbang] [ERROR]") || ran.out().startsWith("jbang: ")) {
            throw new IOException("This failed: " + command + "\n" + ran.out());
        }
        return withoutNoise(ran.out());
    }

    /** Drops what differs between machines: start-up messages, the port, the temporary folder, and the line number that only newer bashes print. */
    private static String withoutNoise(String output) {
        return output.replaceAll("(?m)^(\\[jbang]|(NOTE: )?Picked up ).*\n", "")
                .replaceAll("/\\S*/tenday-\\d+", "/tmp/…")
                .replaceAll("bash: line \\d+: ", "bash: ")
                .replaceAll("127\\.0\\.0\\.1:\\d+", "127.0.0.1:PORT");
    }
}
