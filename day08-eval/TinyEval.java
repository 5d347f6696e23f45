//JAVA 17+

import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Day 8: an eval is tasks, trials and checks. */
public class TinyEval {
    /** Runs every task several times, and prints the score. */
    static void evaluate(List<Path> tasks, int trials, List<String> agent) throws IOException, InterruptedException {
        Path runs = Files.createTempDirectory("tiny-eval-");
        int passes = 0;
        for (Path task : tasks) {
            String marks = "";
            for (int trial = 1; trial <= trials; trial++) {
                boolean passed = passesTrial(task, agent, runs.resolve(task.getFileName() + "-" + trial));
                passes += passed ? 1 : 0;
                marks += passed ? " ok" : "  .";
            }
            System.out.printf("%-24s%s%n", task.getFileName(), marks);
        }
        double rate = (double) passes / (tasks.size() * trials);
        System.out.printf("Passed %d of %d: %.0f%%.%n", passes, tasks.size() * trials, 100 * rate);
        System.out.println("On other tasks of this kind, expect " + interval(rate, tasks.size()) + ".");
        System.out.println("Each trial's files and log are in " + runs + ".");
    }

    /** The agent gets a fresh copy of the workspace, and the check looks only at what it leaves there. */
    static boolean passesTrial(Path task, List<String> agent, Path folder) throws IOException, InterruptedException {
        Path workspace = Files.createDirectories(folder).resolve("workspace");
        copy(task.resolve("workspace"), workspace);
        List<String> command = new ArrayList<>(agent);
        command.add(Files.readString(task.resolve("prompt.md")).strip());

        ProcessBuilder trial = new ProcessBuilder(command);
        trial.environment().put("AGENT_MODE", "auto"); // Nobody is there to ask.
        trial.environment().put("AGENT_HOME", folder.resolve("home").toString()); // No trial sees another's.
        if (run(trial, workspace) == 2) {
            throw new IOException("The agent's set-up is wrong. Read " + folder.resolve("log") + ".");
        }

        ProcessBuilder check =
                new ProcessBuilder("env", "bash", "-e", task.resolve("check.sh").toString());
        check.environment().keySet().retainAll(List.of("PATH", "Path")); // It may run what the model wrote.
        check.environment().put("TASK", task.toString());
        return run(check, workspace) == 0;
    }

    /** Wilson's 95% interval. It counts tasks and not trials, because trials of one task tend to go the same way. */
    static String interval(double rate, int tasks) {
        double widened = tasks + 4.0; // As if there were two more passes and two more failures.
        double middle = (rate * tasks + 2) / widened;
        double margin = 2 * Math.sqrt(tasks * rate * (1 - rate) + 1) / widened;
        return Math.round(100 * (middle - margin)) + "% to " + Math.round(100 * (middle + margin)) + "%";
    }

    // ---- Plumbing

    /** Returns the exit code. What it prints goes to a log beside the workspace. */
    static int run(ProcessBuilder builder, Path workspace) throws IOException, InterruptedException {
        Redirect log = Redirect.appendTo(workspace.resolveSibling("log").toFile());
        Process process = builder.directory(workspace.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log)
                .start();
        process.getOutputStream().close();
        if (!process.waitFor(10, MINUTES)) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        }
        return process.waitFor();
    }

    static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }

    static List<Path> tasksIn(Path suite) throws IOException {
        try (Stream<Path> folders = Files.list(suite.toAbsolutePath())) {
            List<Path> tasks = folders.filter(folder -> Files.exists(folder.resolve("check.sh")))
                    .sorted()
                    .toList();
            if (tasks.isEmpty()) {
                throw new IOException(suite + " has no task: a folder with prompt.md, workspace/ and check.sh.");
            }
            return tasks;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        if (args.length < 3 || !args[1].matches("[1-9]\\d?")) {
            System.err.println("Usage: jbang TinyEval.java TASKS_FOLDER TRIALS AGENT_COMMAND...");
            System.err.println("TRIALS is 1 to 99. The agent starts in another folder, so give it full paths.");
            System.exit(2);
        }
        try {
            evaluate(
                    tasksIn(Path.of(args[0])),
                    Integer.parseInt(args[1]),
                    List.of(args).subList(2, args.length));
        } catch (IOException e) {
            System.err.println("The eval stopped: " + e);
            System.exit(1);
        }
    }
}
