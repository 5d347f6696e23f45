package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.replay.Catalog;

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
    void jbangAndMavenUseTheSameVersions() throws Exception {
        String pom = Files.readString(root.resolve("pom.xml")).replaceAll("</\\w+>\\s*<(artifactId|version)>", ":");
        for (Path module : Stream.concat(
                        checkout.days().stream(),
                        Stream.of("classroom", "recorded-fixtures", "bench").map(root::resolve))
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

    /** The formatter wraps a long line of JBang's like any comment, and JBang ignores the rest of it. */
    @Test
    void noDirectiveIsWrapped() throws Exception {
        List<Path> files = new ArrayList<>();
        for (Path folder : Checkout.list(root)) {
            if (!Checkout.name(folder).matches("\\..*|my-agent|target")) {
                files.addAll(sources(folder));
            }
        }
        assertThat(files).contains(root.resolve("classroom/Course.java"));
        for (Path file : files) {
            assertThat(found("(?m)^//[A-Z_]+ .*\\n// ([^A-Z].*)", file))
                    .as("%s", file)
                    .isEmpty();
        }
    }

    @Test
    void anExportUsesTheSameVersions() throws Exception {
        String pom = Files.readString(root.resolve("pom.xml")).replaceAll("\\s+", "");
        assertThat(found(
                        "(<artifactId>[\\w-]+</artifactId>\\s*<version>[\\d.]+<)",
                        root.resolve("classroom/export/pom.xml")))
                .hasSizeGreaterThan(6)
                .allMatch(dependency -> pom.contains(dependency.replaceAll("\\s+", "")));
    }

    @Test
    void aDayHoldsOneAgentAndOneShortTest() throws Exception {
        for (Path day : checkout.days()) {
            int number = Checkout.number(day);
            if (number != 8 && number != Day.OF_THE_HARNESS) {
                assertThat(Checkout.list(day).stream()
                                .map(Checkout::name)
                                .filter(name -> !name.matches("target|\\..*")))
                        .containsExactly("Agent.java", "README.md", "TinyAgent.java", "pom.xml", "test");
            }
            assertThat(Files.readAllLines(day.resolve("Agent.java")).stream()
                            .filter(line -> !line.matches("|//.*|import .*")))
                    .hasSizeLessThan(10);
            assertThat(Checkout.list(day.resolve("test")))
                    .filteredOn(Files::isRegularFile)
                    .singleElement()
                    .satisfies(test ->
                            assertThat(Excerpts.code(test, List.of()).lines()).hasSizeLessThan(50));
        }
    }

    @Test
    void theHarnessHasOneLoopAndItFitsAScreen() throws Exception {
        assumeTrue(checkout.hasHarness(), "It comes with day 10");
        assertThat(sources(checkout.day("10")))
                .filteredOn(file -> file.endsWith("Loop.java"))
                .singleElement()
                .satisfies(loop -> assertThat(Files.readAllLines(loop)).hasSizeLessThanOrEqualTo(45));
    }

    @Test
    void everyScenarioIsNamedInItsLessonOrOnTheHarnesssPage() throws Exception {
        for (String name : Catalog.names()) {
            Path page = Catalog.scenario(name).needsHarness()
                    ? root.resolve("docs/harness.md")
                    : checkout.day(name.substring(0, "dayNN".length())).resolve("README.md");
            assertThat(page).content(UTF_8).contains(name);
        }
    }

    @Test
    void everyLinkLeadsSomewhere() throws Exception {
        for (Path page : Edition.allPages(checkout)) {
            assertThat(found("]\\((?!https?:)([^)#\\s]+)[^)\\s]*\\)", page))
                    .as("%s", page)
                    .allMatch(link -> Files.exists(page.resolveSibling(link)));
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
