//JAVA 17+
//COMPILE_OPTIONS --release 17
//DEPS org.jspecify:jspecify:1.0.1
//SOURCES src/**.java
//SOURCES ../common/src/tenday/process/TempFolder.java

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.NullMarked;
import tenday.bench.InstantModel;
import tenday.bench.InstantModel.Call;
import tenday.bench.MadeUpRepository;
import tenday.bench.TimedRun;
import tenday.process.TempFolder;

/** Times a search and a sandboxed command in a large tree, beside grep and find. docs/benchmarks.md has the method. */
@NullMarked
public class LargeRepository {
    static final int ROUNDS = 3;
    static final List<String> GREP = List.of("grep", "-rnE", MadeUpRepository.NEEDLE, ".");
    static final List<String> GREP_PATTERN = List.of("grep", "-rniE", "void [a-z]+needle", ".");
    static final List<String> FIND = List.of("find", ".");

    interface Timer {
        double seconds(Path tree) throws IOException, InterruptedException;
    }

    record Row(String name, Timer ours, List<String> peer) {}

    static final List<Row> ROWS = List.of(
            new Row("search for a word", tree -> search(tree, MadeUpRepository.NEEDLE), GREP),
            new Row("search for a pattern", tree -> search(tree, "(?i)void [a-z]+needle"), GREP_PATTERN),
            new Row("first sandboxed command", tree -> command(tree, 1, 0), FIND),
            new Row("the same, if the model thinks for 2 s", tree -> command(tree, 1, 2), FIND),
            new Row("second sandboxed command", tree -> command(tree, 2, 0), FIND));

    public static void main(String[] args) throws InterruptedException {
        if (args.length > 0 || !Files.exists(Path.of(TimedRun.tenday("off").get(0)))) {
            System.err.println(
                    "Run mvn package. Then start LargeRepository.java in the course's folder, with no arguments.");
            System.exit(2);
        }
        try (TempFolder small = TempFolder.create();
                TempFolder large = TempFolder.create()) {
            new MadeUpRepository().write(small.path(), 5_000);
            new MadeUpRepository().write(large.path(), 50_000);
            System.out.println(
                    "| | 5,000 files | 50,000 files | Growth | grep or find | Ratio |\n" + "| --- ".repeat(6) + "|");
            double worstGrowth = 0;
            for (Row row : ROWS) {
                double few = median(row.ours(), small.path());
                double many = median(row.ours(), large.path());
                double peer = median(tree -> program(tree, row.peer()), large.path());
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %.3f s | %.3f s | %.1f | %.3f s | %.1f |%n",
                        row.name(),
                        few,
                        many,
                        many / few,
                        peer,
                        many / peer);
                worstGrowth = Math.max(worstGrowth, many / few);
            }
            if (worstGrowth > 10) {
                throw new IOException("Ten times the files took more than ten times as long.");
            }
        } catch (IOException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    static double median(Timer timer, Path tree) throws IOException, InterruptedException {
        double[] times = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            times[round] = timer.seconds(tree);
        }
        Arrays.sort(times);
        return times[ROUNDS / 2];
    }

    static double search(Path tree, String pattern) throws IOException, InterruptedException {
        return lastCall(
                tree, "off", List.of(new Call("search", "pattern", pattern, "void " + MadeUpRepository.NEEDLE)), 0);
    }

    static double command(Path tree, int number, int thinking) throws IOException, InterruptedException {
        return lastCall(
                tree,
                "auto",
                IntStream.rangeClosed(1, number).mapToObj(Call::echo).toList(),
                thinking);
    }

    /** From the reply that makes the call to the request that has its result, in a new JVM. */
    static double lastCall(Path tree, String sandbox, List<Call> calls, int thinking)
            throws IOException, InterruptedException {
        int last = calls.size();
        IntConsumer think = step -> LockSupport.parkNanos(step == last ? TimeUnit.SECONDS.toNanos(thinking) : 0);
        try (InstantModel model = new InstantModel(calls, think)) {
            List<Double> arrivals = TimedRun.run(TimedRun.tenday(sandbox), tree, model, agent -> {});
            return arrivals.get(last) - arrivals.get(last - 1) - thinking;
        }
    }

    /** Its output is read, since grep stops early if it sees that nobody will. */
    static double program(Path tree, List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).directory(tree.toFile()).start();
        if (process.getInputStream().readAllBytes().length == 0 || process.waitFor() != 0) {
            throw new IOException(command.get(0) + " failed.");
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
