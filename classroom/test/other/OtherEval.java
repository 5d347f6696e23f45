//JAVA 17+
package other;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A second right runner of evals, written from the stage texts alone. */
public final class OtherEval {
    private OtherEval() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 3 || !args[1].matches("[1-9][0-9]{0,5}")) {
            System.err.println("Wanted: TASKS TRIALS COMMAND...");
            System.exit(2);
        }
        List<Path> tasks = tasksIn(Path.of(args[0]).toAbsolutePath().normalize());
        if (tasks.isEmpty()) {
            System.err.println("No folder there has a prompt.md.");
            System.exit(2);
        }
        int trials = Integer.parseInt(args[1]);
        List<String> agent = List.of(args).subList(2, args.length);

        int passes = 0;
        int steadyTasks = 0;
        for (Path task : tasks) {
            int passesHere = 0;
            StringBuilder line = new StringBuilder(task.getFileName() + ":");
            for (int trial = 0; trial < trials; trial++) {
                boolean passed = passesOnce(task, agent);
                passesHere += passed ? 1 : 0;
                line.append(passed ? " yes" : " nope");
            }
            System.out.println(line);
            passes += passesHere;
            steadyTasks += passesHere == trials ? 1 : 0;
        }
        int runs = tasks.size() * trials;
        System.out.println("tally: " + passes + " of " + runs + ", or " + 100.0 * passes / runs + " %");
        System.out.println("plausible: " + interval((double) passes / runs, tasks.size()));
        System.out.println("steady: " + steadyTasks + " of " + tasks.size());
    }

    private static List<Path> tasksIn(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> Files.exists(child.resolve("prompt.md")))
                    .sorted()
                    .toList();
        }
    }

    private static String interval(double rate, int tasks) {
        double middle = rate * tasks + 2;
        double spread = 2 * Math.sqrt(tasks * rate * (1 - rate) + 1);
        double scale = 100.0 / (tasks + 4);
        return String.format(Locale.ROOT, "%.1f%% .. %.1f%%", (middle - spread) * scale, (middle + spread) * scale);
    }

    private static boolean passesOnce(Path task, List<String> agent) throws IOException, InterruptedException {
        Path trial = Files.createTempDirectory("other-trial");
        try {
            Path workspace = trial.resolve("workspace");
            copy(task.resolve("workspace"), workspace);
            String home = Files.createDirectory(trial.resolve("home")).toString();
            List<String> command = new ArrayList<>(agent);
            command.add(Files.readString(task.resolve("prompt.md"), UTF_8));
            run(command, workspace, Map.of("AGENT_MODE", "auto", "AGENT_HOME", home));
            List<String> check =
                    List.of("env", "bash", "-e", task.resolve("check.sh").toString());
            return run(check, workspace, Map.of("TASK", task.toString())) == 0;
        } finally {
            for (Path path :
                    tree(trial).stream().sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    private static int run(List<String> command, Path folder, Map<String, String> variables)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().putAll(variables);
        Process process = builder.redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start();
        process.getOutputStream().close();
        return process.waitFor();
    }

    private static void copy(Path from, Path to) throws IOException {
        for (Path path : tree(from)) {
            Path target = to.resolve(from.relativize(path));
            Files.copy(path, target, StandardCopyOption.COPY_ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
        }
    }

    private static List<Path> tree(Path top) throws IOException {
        try (Stream<Path> paths = Files.walk(top)) {
            return paths.toList();
        }
    }
}
