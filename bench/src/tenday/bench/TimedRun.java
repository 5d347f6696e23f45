package tenday.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tenday.process.TempFolder;

/** One run of an agent against an instant model, in a home folder of its own. */
public final class TimedRun {
    private TimedRun() {}

    /** The command line of the built distribution, with no limit in the way. */
    public static List<String> tenday(String sandbox) {
        return List.of(
                Path.of("day10-full-harness/target/dist/bin/tenday")
                        .toAbsolutePath()
                        .toString(),
                "--mode=auto",
                "--sandbox=" + sandbox,
                "--max-steps=9999",
                "--context-window=9000000",
                "Count.");
    }

    /** Returns when each request came, in seconds from the agent's start. */
    public static List<Double> run(List<String> command, Path workspace, InstantModel model, Consumer<Process> onStart)
            throws IOException, InterruptedException {
        try (TempFolder home = TempFolder.create()) {
            Path log = home.path().resolve("log");
            var builder = new ProcessBuilder(command)
                    .directory(workspace.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            Map<String, String> environment = builder.environment();
            environment.putAll(
                    Map.of("AGENT_BASE_URL", model.baseUrl(), "AGENT_MODEL", "instant", "AGENT_API_KEY", "none"));
            environment.putAll(Map.of("AGENT_HOME", home.path().toString(), "PROMPT", "Count."));
            long start = System.nanoTime();
            Process agent = builder.start();
            onStart.accept(agent);
            if (!agent.waitFor(10, TimeUnit.MINUTES) || agent.exitValue() != 0) {
                agent.destroyForcibly();
                throw new IOException(command.get(0) + " failed:\n" + Files.readString(log));
            }
            return model.arrivals().stream()
                    .map(arrival -> (arrival - start) / 1e9)
                    .toList();
        }
    }
}
