//JAVA 17+
//COMPILE_OPTIONS --release 17
//DEPS org.jspecify:jspecify:1.0.1
//SOURCES src/**.java
//SOURCES ../common/src/tenday/process/TempFolder.java

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import tenday.bench.InstantModel;
import tenday.bench.TimedRun;
import tenday.process.TempFolder;

/** Times the agent beside its peers, against a model that answers at once. docs/benchmarks.md has the method. Linux only. */
@NullMarked
public class Speed {
    static final int STEPS = 200;
    static final int ROUNDS = 11;
    static final Path ROOT = Path.of("").toAbsolutePath();
    static final Path TENDAY = ROOT.resolve("day10-full-harness/target/dist/bin/tenday");

    record Entrant(String name, int steps, List<String> command) {}

    record Figures(double startSeconds, double stepMillis, double peakMegabytes) {}

    public static void main(String[] args) throws InterruptedException {
        if (!Files.exists(TENDAY)
                || !Stream.of(args).allMatch(arg -> arg.matches("(pi|mini-swe-agent)=.+|java-peers|long"))) {
            System.err.println(
                    "Run mvn package. Then, in the course's folder: Speed.java [pi=PATH] [mini-swe-agent=PATH] [java-peers] [long]");
            System.exit(2);
        }
        try {
            // The entrants take turns, so a busy moment does not fall on one alone. The first round only warms up.
            Map<Entrant, List<Figures>> results = new LinkedHashMap<>();
            List<Entrant> entrants = entrants(args);
            for (int round = 0; round <= ROUNDS; round++) {
                for (Entrant entrant : entrants) {
                    Figures figures = measure(entrant.command(), round == 0 ? 2 : entrant.steps());
                    results.computeIfAbsent(entrant, absent -> new ArrayList<>())
                            .addAll(round == 0 ? List.of() : List.of(figures));
                }
            }
            System.out.println("| | To first request | Per step | Peak memory |\n| --- | --- | --- | --- |");
            results.forEach((entrant, all) -> System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f s | %.1f ms | %.0f MB |%n",
                    entrant.name(),
                    median(all, Figures::startSeconds),
                    median(all, Figures::stepMillis),
                    median(all, Figures::peakMegabytes)));
        } catch (IOException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    static List<Entrant> entrants(String[] args) throws IOException {
        List<Entrant> entrants =
                new ArrayList<>(List.of(ours("tenday", STEPS, "off"), ours("tenday, in the sandbox", STEPS, "auto")));
        for (String arg : args) {
            String[] peer = arg.split("=", 2);
            if (arg.equals("long")) {
                entrants.add(ours("tenday, 2,000 steps", 10 * STEPS, "off"));
            } else if (arg.equals("java-peers")) {
                entrants.add(javaPeer("LangChain4j", "LangChainAgent"));
                entrants.add(javaPeer("bare loop", "BareLoop"));
            } else {
                entrants.add(new Entrant(
                        peer[0],
                        STEPS,
                        List.of(
                                ROOT + "/bench/peers/" + peer[0] + ".sh",
                                ROOT.resolve(peer[1]).toString())));
            }
        }
        return entrants;
    }

    static Entrant ours(String name, int steps, String sandbox) {
        return new Entrant(name, steps, TimedRun.tenday(sandbox));
    }

    /** JBang only builds it. Its own start is not counted. */
    static Entrant javaPeer(String name, String script) throws IOException {
        String build =
                "./jbang --quiet build bench/peers/$0.java && ./jbang --quiet info classpath bench/peers/$0.java";
        byte[] classPath = new ProcessBuilder("bash", "-c", build, script)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .getInputStream()
                .readAllBytes();
        return new Entrant(
                name,
                STEPS,
                List.of(
                        System.getProperty("java.home") + "/bin/java",
                        "-cp",
                        new String(classPath, UTF_8).strip(),
                        script));
    }

    static Figures measure(List<String> command, int steps) throws IOException, InterruptedException {
        CompletableFuture<Process> agent = new CompletableFuture<>();
        AtomicLong peak = new AtomicLong();
        try (TempFolder workspace = TempFolder.create();
                InstantModel model = new InstantModel(steps, () -> peak.set(peakKilobytes(agent.join())))) {
            List<Double> arrivals = TimedRun.run(command, workspace.path(), model, agent::complete);
            return new Figures(
                    arrivals.get(0), (arrivals.get(steps) - arrivals.get(0)) * 1000 / steps, peak.get() / 1024.0);
        }
    }

    static long peakKilobytes(Process process) {
        try (Stream<String> status = Files.lines(Path.of("/proc/" + process.pid() + "/status"))) {
            return status.filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static double median(List<Figures> all, ToDoubleFunction<Figures> figure) {
        return all.stream().mapToDouble(figure).sorted().toArray()[all.size() / 2];
    }
}
