package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tenday.days.Checkout;

/** The promises that the course makes about itself. */
class CourseRulesTest {
    final Checkout checkout = Checkout.around(Path.of(""));
    final Path root = checkout.root();

    CourseRulesTest() throws IOException {}

    private static List<Path> sources(Path module) throws IOException {
        try (Stream<Path> files = Files.walk(module)) {
            return files.filter(file -> module.relativize(file).toString().matches("(src.*|\\w+)\\.java"))
                    .toList();
        }
    }

    private static List<String> found(String regex, Path file) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void theRawLoopHasAtMost60LinesOfCode() throws Exception {
        assertThat(Files.readAllLines(root.resolve("day01-raw-loop/Agent.java")).stream()
                        .filter(line -> !line.matches("\\s*(|//.*|/?\\*.*|import .*)")))
                .hasSizeBetween(1, 60);
    }

    @Test
    void thereIsOneLoopAndItFitsAScreen() throws Exception {
        List<Path> loops = new ArrayList<>();
        for (Path day : checkout.days()) {
            sources(day).stream().filter(file -> file.endsWith("Loop.java")).forEach(loops::add);
        }
        assumeFalse(checkout.days().size() == 1, "Loop.java comes with the second day");
        assertThat(loops).hasSize(1);
        assertThat(Files.readAllLines(loops.get(0))).hasSizeLessThanOrEqualTo(45);
    }

    @Test
    void jbangAndMavenUseTheSameVersions() throws Exception {
        String pom = Files.readString(root.resolve("pom.xml")).replaceAll("</\\w+>\\s*<(artifactId|version)>", ":");
        for (Path module : Stream.concat(
                        checkout.days().stream(), Stream.of(root.resolve("classroom"), root.resolve("bench")))
                .filter(Files::exists) // An early tag has no benchmarks.
                .toList()) {
            List<String> dependencies = new ArrayList<>();
            for (Path file : sources(module)) {
                dependencies.addAll(found("(?m)^//DEPS ([^@\\n]*)", file));
            }
            assertThat(dependencies)
                    .as("%s", module)
                    .isNotEmpty()
                    .allMatch(dependency -> pom.contains(">" + dependency + "<"));
        }
    }

    @Test
    void everyLinkLeadsSomewhere() throws Exception {
        for (Path page : checkout.pages()) {
            assertThat(found("]\\((?!https?:)([^)#\\s]+)[^)\\s]*\\)", page))
                    .as("%s", page)
                    .allMatch(link -> Files.exists(page.resolveSibling(link)));
        }
    }

    @Test
    void everyScenarioIsPlayedOnItsDaysPageOnTheFullTrack() throws Exception {
        for (Path day : checkout.days()) {
            String number = day.getFileName().toString().substring(0, "dayNN".length());
            String script = day.getFileName() + "/Agent.java";
            List<String> played = new ArrayList<>(found(
                    "<!-- run.* -->\n`{3,}console\n\\$ ./jbang " + script + " --demo (\\S+)",
                    Checkout.fullTrackPageOf(day)));
            played.addAll(found("launch\\(\"(.*?)\"", day.resolve("Agent.java")));
            assertThat(Checkout.list(root.resolve("recorded-fixtures").resolve(number)))
                    .map(scenario -> number + "/" + scenario.getFileName())
                    .isSubsetOf(played);
        }
    }

    @Test
    void theTimesOfEachClassPlanAddUp() throws Exception {
        List<String> times = found("(?m)^\\| (\\d+–\\d+) \\|", root.resolve("docs/instructors.md"));
        List<String> ends = new ArrayList<>();
        for (String time : times) {
            if (!time.startsWith("0–")) {
                assertThat(time).startsWith(ends.remove(ends.size() - 1) + "–");
            }
            ends.add(time.replaceFirst(".*–", ""));
        }
        assertThat(ends).containsExactly("60", "240");
    }
}
