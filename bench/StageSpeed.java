//JAVA 17+
//COMPILE_OPTIONS --release 17
//DEPS org.jspecify:jspecify:1.0.1
//SOURCES src/**.java
//SOURCES ../common/src/tenday/process/TempFolder.java

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.NullMarked;
import tenday.bench.InstantModel;
import tenday.bench.TimedRun;
import tenday.process.TempFolder;

/** Times what a learner waits for. docs/benchmarks.md has the method. */
@NullMarked
public class StageSpeed {
    static final int ROUNDS = 5;
    static final Path JBANG = Path.of("jbang").toAbsolutePath();
    static final String FIRST = "day01-raw-loop/TinyAgent.java";
    static final String LAST = "day10-full-harness/TinyAgent.java";

    interface Timing {
        double seconds() throws IOException, InterruptedException;
    }

    record Row(String name, double goal, Timing timing) {}

    static final Row UNIT = new Row("The unit: one reply, through JBang", 1, StageSpeed::oneReply);

    static List<Row> rows() throws IOException {
        List<Row> rows = new ArrayList<>(List.of(
                UNIT,
                new Row("Day 1's demo", 1.5, () -> timeOf("day01-raw-loop/Agent.java")),
                new Row("One stage", 2, () -> timeOf("classroom/Course.java build 1.2 --only --file " + FIRST)),
                new Row("`--watch`, from a save to its first verdict", 2, StageSpeed::firstVerdict)));
        List<Path> days = new ArrayList<>();
        try (var folders = Files.newDirectoryStream(Path.of(""), "day[0-9][0-9]-*")) {
            folders.forEach(days::add);
        }
        days.sort(null);
        for (int day = 1; day <= days.size(); day++) {
            String words =
                    "classroom/Course.java build " + day + " --only --file " + days.get(day - 1) + "/TinyAgent.java";
            rows.add(new Row("Day " + day + " alone", 3, () -> timeOf(words)));
        }
        rows.add(new Row("All ten days", 15, () -> timeOf("classroom/Course.java build 10 --file " + LAST)));
        return rows;
    }

    public static void main(String[] args) throws InterruptedException {
        if (args.length > 0 || Files.notExists(JBANG)) {
            System.err.println("Usage, in the course's folder: StageSpeed.java");
            System.exit(2);
        }
        Map<Row, List<Double>> times = new LinkedHashMap<>();
        try {
            rows().forEach(row -> times.put(row, new ArrayList<>()));
            // The rows take turns, so a busy moment does not fall on one alone.
            for (int round = 0; round <= ROUNDS; round++) {
                for (Map.Entry<Row, List<Double>> row : times.entrySet()) {
                    row.getValue().add(row.getKey().timing().seconds());
                }
            }
        } catch (IOException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
        double unit = median(times.getOrDefault(UNIT, List.of()));
        System.out.println("| | Seconds | Units | Goal |\n| --- | --- | --- | --- |");
        times.forEach((row, all) -> System.out.printf(
                Locale.ROOT, "| %s | %.1f | %.1f | %.1f |%n", row.name(), median(all), median(all) / unit, row.goal()));
    }

    /** The first round only fills the caches. */
    static double median(List<Double> all) {
        return all.stream().skip(1).sorted().toList().get(ROUNDS / 2);
    }

    static double oneReply() throws IOException, InterruptedException {
        try (TempFolder workspace = TempFolder.create();
                InstantModel model = new InstantModel(0, () -> {})) {
            List<String> command =
                    List.of(JBANG.toString(), JBANG.resolveSibling(FIRST).toString(), "Say hello.");
            long start = System.nanoTime();
            TimedRun.run(command, workspace.path(), model, agent -> {});
            return secondsSince(start);
        }
    }

    static double timeOf(String words) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = start(List.of(words.split(" ", -1)));
        List<String> output = process.inputReader().lines().toList();
        if (process.waitFor() != 0) {
            throw new IOException(words + " failed:\n" + String.join("\n", output));
        }
        return secondsSince(start);
    }

    /** The learner fails stage 1.4, and saves a change that does not mend it. The file is compiled anew. */
    static double firstVerdict() throws IOException, InterruptedException {
        String wrong = Files.readString(Path.of(FIRST)).replace(".redirectErrorStream(true)", "");
        try (TempFolder folder = TempFolder.create()) {
            Path file = Files.writeString(folder.path().resolve("TinyAgent.java"), wrong);
            Process watch = start(List.of("classroom/Course.java", "build", "1", "--watch", "--file", file.toString()));
            try {
                BufferedReader output = watch.inputReader();
                awaitVerdict(output);
                long start = System.nanoTime();
                Files.writeString(file, wrong + "// " + start + "\n");
                awaitVerdict(output);
                return secondsSince(start);
            } finally {
                watch.descendants().forEach(ProcessHandle::destroy);
                watch.destroy();
                watch.waitFor();
            }
        }
    }

    static void awaitVerdict(BufferedReader output) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = output.readLine(); line != null && !line.startsWith("Waiting"); line = output.readLine()) {
            lines.add(line);
        }
        if (lines.stream().noneMatch(line -> line.contains("hint 1.4"))) {
            throw new IOException("Stage 1.4 was meant to fail:\n" + String.join("\n", lines));
        }
    }

    static Process start(List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(JBANG.toString()));
        command.addAll(arguments);
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
