package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.days.Checkout;
import tenday.process.Program;
import tenday.text.Json;

class BuildCommandTest {
    @TempDir
    Path course;

    @BeforeEach
    void copyTheCourse() throws IOException {
        CourseProcess.smallCourse(course);
    }

    private Program.Ran run(String... arguments) throws Exception {
        return CourseProcess.run(course, course, arguments);
    }

    @Test
    void withNoAgentEveryStageIsReportedAndNoneIsRun() throws Exception {
        Program.Ran ran = run("build", "1", "--json");
        JsonNode json = Json.parse(ran.out());
        assertThat(ran.exitCode()).isEqualTo(1);
        assertThat(json.path("error").asText()).contains("build start");
        assertThat(json.path("stages").findValuesAsText("status")).hasSize(8).containsOnly("not_run");
    }

    @Test
    @Tag("slow")
    void watchFollowsALearnerFromTheSkeletonThroughACompileErrorToTheEnd() throws Exception {
        Path mine = course.resolve("my-agent/MyAgent.java");
        assertThat(run("build", "start").exitCode()).isZero();
        assertThat(Files.readAllLines(mine)).hasSizeBetween(15, 25);
        try (CourseProcess watch =
                new CourseProcess(course, course, Map.of(), "build", "1.2", "--watch", "--timeout", "90")) {
            assertThat(watch.await("(?s)(not yet.*hint 1\\.1)"))
                    .contains("POST this", "the program ended, with exit code 1", "Nothing is sent yet");
            Files.writeString(mine, Files.readString(mine).replace("System.exit(1);", "System.exit(1)"));
            assertThat(watch.await("(?s)(does not compile.*1 error)"))
                    .contains("my-agent/MyAgent.java:", "';' expected");
            Files.writeString(
                    mine,
                    Files.readString(course.resolve("day01-raw-loop/TinyAgent.java"))
                            .replace("TinyAgent", "MyAgent"));
            assertThat(watch.await("(?s)(  ok .*passed)")).contains("1.1", "1.2", "2 of 2 stages");
        }
    }

    @Test
    @Tag("slow")
    void startNeverOverwritesAndProgressAndHintsFollowTheAgent() throws Exception {
        Path mine = course.resolve("my-agent/MyAgent.java");
        assertThat(run("build", "start", "--from", "1").exitCode()).isZero();
        String work = Files.readString(mine).replace(".redirectErrorStream(true)", "");
        Files.writeString(mine, work);
        Program.Ran again = run("build", "start");
        assertThat(again.exitCode()).isEqualTo(1);
        assertThat(mine).hasContent(work);
        assertThat(run("progress").out()).contains("day 1   3 of 8, next: 1.4 Feed failure back");
        assertThat(run("hint", "1.4").out())
                .contains("hint 1 of 3", "hint 1.4 2")
                .doesNotContain("redirectErrorStream");
        assertThat(run("hint", "1.4", "3").out()).contains("static String bash(");
    }

    @ParameterizedTest
    @CsvSource({"sleep 600, 2, nothing for 2 s", "yes, 90, printed more than 8 MB"})
    @Tag("slow")
    void aHangAndAFloodAreStoppedWithAllThatTheyStarted(String mischief, String seconds, String message)
            throws Exception {
        Path pids = course.resolve("pids");
        Files.writeString(
                course.resolve("my agent.sh"),
                "(sleep 600 & echo $! >> '%s')\necho $$ >> '%s'\n%s\n".formatted(pids, pids, mischief));
        Program.Ran ran = run("build", "1", "--timeout", seconds, "--command", "bash 'my agent.sh'");
        assertThat(ran.exitCode()).isEqualTo(1);
        assertThat(ran.out()).contains(message).hasSizeLessThan(5_000);
        assertThat(Files.readAllLines(pids))
                .hasSizeGreaterThanOrEqualTo(2)
                .allSatisfy(pid -> assertThat(ProcessHandle.of(Long.parseLong(pid))
                                .flatMap(left -> left.info().command()))
                        .isEmpty());
    }

    @Test
    @Tag("slow")
    void aStageThatNeedsBubblewrapIsSkippedAndNotPassed() throws Exception {
        Checkout real = Checkout.around(Path.of(""));
        assumeTrue(real.days().size() >= 9, "The sandbox comes with a later day");
        Path bwrap = Files.writeString(
                Files.createDirectory(course.resolve("bin")).resolve("bwrap"),
                "#!/bin/sh\necho forbidden >&2\nexit 1\n");
        assertThat(bwrap.toFile().setExecutable(true)).isTrue();
        Map<String, String> path = Map.of("PATH", bwrap.getParent() + File.pathSeparator + System.getenv("PATH"));
        try (CourseProcess build =
                new CourseProcess(real.root(), course, path, "build", "9.1", "--only", "--command", "true")) {
            Program.Ran ran = build.end();
            assertThat(ran.exitCode()).isEqualTo(1);
            assertThat(ran.out())
                    .contains("skipped", "bubblewrap does not work here (forbidden)", "0 of 1 stage passed");
        }
    }

    @Test
    void exportCanGiveTheOneFileAndReplacesNone() throws Exception {
        assertThat(run("export", "1", "out", "--tiny").exitCode()).isZero();
        assertThat(Checkout.files(course.resolve("out")))
                .singleElement()
                .satisfies(file ->
                        assertThat(file).hasSameBinaryContentAs(course.resolve("day01-raw-loop/TinyAgent.java")));
        assertThat(run("export", "1", "out", "--tiny").err()).contains("already there");
    }

    @ParameterizedTest
    @CsvSource({"build 7, git switch main", "build 1.9, That lesson has 1.1", "hint 1.1 4, hints 1 to 3"})
    void aMistakeInTheCommandIsExplained(String line, String message) throws Exception {
        Program.Ran ran = run(line.split(" ", -1));
        assertThat(ran.exitCode()).isEqualTo(2);
        assertThat(ran.err()).contains(message);
    }

    @Test
    void aTraceThatDoesNotFitTheHeapIsNamed() throws Exception {
        Files.writeString(course.resolve("trace"), " ".repeat(40_000_000));

        try (var view = new CourseProcess(course, course, Map.of("JAVA_TOOL_OPTIONS", "-Xmx32m"), "view", "trace")) {
            assertThat(view.end().err()).contains("out_of_memory").doesNotContain("\tat ");
        }
    }
}
