//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//RUNTIME_OPTIONS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
//DEPS org.pitest:pitest:1.30.2
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS io.github.java-diff-utils:java-diff-utils:4.18
//DEPS org.commonmark:commonmark:0.33.0
//DEPS org.commonmark:commonmark-ext-gfm-tables:0.33.0
//DEPS org.commonmark:commonmark-ext-heading-anchor:0.33.0
//SOURCES ../../recorded-fixtures/src/**.java
//SOURCES ../../common/src/**.java
//SOURCES ../../classroom/src/**.java
//SOURCES LessonFile.java Mistakes.java Mutant.java Trials.java

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import tenday.days.Checkout;
import tenday.process.Parallel;
import tenday.process.TempFolder;
import tenday.run.Stop;
import tenday.text.Json;

/** Makes each day's new lines wrong, and counts how often a stage notices. docs/testing.md has the method. */
@NullMarked
public class Mutants {
    static final double GOAL = 0.9;

    enum Fate {
        CAUGHT,
        MISSED,
        HARMLESS
    }

    record Result(Mutant mutant, Fate fate) {}

    public static void main(String[] args) throws InterruptedException {
        if (!Stream.of(args).allMatch(arg -> arg.matches("[1-9]|10"))) {
            System.err.println("Usage, in the course's folder: Mutants.java [DAY...]");
            System.exit(2);
        }
        try {
            List<Result> results = run(Checkout.around(Path.of("")), List.of(args));
            printTable(results);
            System.exit(rate(results) >= GOAL ? 0 : 1);
        } catch (Stop | IOException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    static List<Result> run(Checkout checkout, List<String> days) throws Stop, IOException, InterruptedException {
        Path lists = checkout.root().resolve("bench/mutants");
        Set<String> harmless = harmlessIn(lists.resolve("harmless.json"));
        try (TempFolder classes = TempFolder.create()) {
            LessonFile eval = LessonFile.compiled(checkout, checkout.day("8").resolve("TinyEval.java"), classes.path());
            List<LessonFile> files = new ArrayList<>(List.of(eval));
            for (Path day : checkout.days()) {
                files.add(LessonFile.compiled(checkout, Checkout.tinyAgentOf(day), classes.path()));
            }
            files.removeIf(file -> !days.isEmpty() && !days.contains("" + Checkout.number(file.day())));
            List<Result> results = new ArrayList<>();
            try (Trials trials = new Trials(checkout, eval)) {
                for (LessonFile file : files) {
                    List<Mutant> mutants = new ArrayList<>(new Mistakes(file).mechanical());
                    mutants.addAll(new Mistakes(file).written(lists.resolve("written.json")));
                    results.addAll(tryAll(file, mutants, harmless, trials));
                }
            }
            return results;
        }
    }

    static Set<String> harmlessIn(Path list) throws IOException {
        Set<String> names = new HashSet<>();
        for (JsonNode group : Json.parse(Files.readString(list)).path("groups")) {
            group.path("changes").forEach(change -> names.add(group.path("file").asText() + ": " + change.asText()));
        }
        return names;
    }

    static List<Result> tryAll(LessonFile file, List<Mutant> mutants, Set<String> harmless, Trials trials)
            throws Stop, IOException, InterruptedException {
        Mutant unchanged = new Mutant(file.source(), Mutant.Kind.WRITTEN, "no change", folder -> {});
        List<Mutant> all = Stream.concat(Stream.of(unchanged), mutants.stream()).toList();
        List<Result> results = Parallel.map(all, 2 * Runtime.getRuntime().availableProcessors() + 1, mutant -> {
            if (harmless.contains(mutant.name())) {
                return new Result(mutant, Fate.HARMLESS);
            }
            Optional<String> catcher = trials.catcherOf(mutant, file);
            System.err.printf("%-7s %s%n", catcher.orElse("passes"), mutant.name());
            return new Result(mutant, catcher.isPresent() ? Fate.CAUGHT : Fate.MISSED);
        });
        if (results.get(0).fate() == Fate.CAUGHT) { // Then a failure says nothing about a mutant.
            throw new IOException(file.source() + " fails a stage with no change. Is the machine too busy?");
        }
        return results.subList(1, results.size());
    }

    static void printTable(List<Result> results) {
        System.out.println("| | Mutants | Harmless | Caught | Missed | Caught, of the harmful |");
        System.out.println("| --- | --- | --- | --- | --- | --- |");
        results.stream()
                .map(result -> result.mutant().day())
                .distinct()
                .sorted()
                .forEach(day -> printRow("Day " + day, results, mutant -> mutant.day() == day));
        printRow("Made by PIT", results, mutant -> mutant.kind() == Mutant.Kind.MECHANICAL);
        printRow("Written", results, mutant -> mutant.kind() == Mutant.Kind.WRITTEN);
        printRow("All", results, mutant -> true);
    }

    static void printRow(String label, List<Result> results, Predicate<Mutant> belongs) {
        List<Result> some =
                results.stream().filter(result -> belongs.test(result.mutant())).toList();
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %d | %d | %d | %.0f%% |%n",
                label,
                some.size(),
                count(some, Fate.HARMLESS),
                count(some, Fate.CAUGHT),
                count(some, Fate.MISSED),
                100 * rate(some));
    }

    static long count(List<Result> results, Fate fate) {
        return results.stream().filter(result -> result.fate() == fate).count();
    }

    static double rate(List<Result> results) {
        return (double) count(results, Fate.CAUGHT) / (results.size() - count(results, Fate.HARMLESS));
    }
}
