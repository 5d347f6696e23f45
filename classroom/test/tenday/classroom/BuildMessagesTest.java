package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.days.Checkout;
import tenday.process.Program;

/** What build and try say to a learner whose agent is nearly right. */
@Tag("slow")
class BuildMessagesTest {
    @TempDir
    Path course;

    Path mine;
    String right;

    @BeforeEach
    void copyTheCourse() throws IOException {
        CourseProcess.smallCourse(course);
        mine = Files.createDirectory(course.resolve("my-agent")).resolve("MyAgent.java");
        right = Files.readString(course.resolve("day01-raw-loop/TinyAgent.java"))
                .replace("TinyAgent", "MyAgent");
    }

    private void writeWith(String text, String replacement) throws IOException {
        assertThat(right).containsOnlyOnce(text);
        Files.writeString(mine, right.replace(text, replacement));
    }

    private Program.Ran run(String... arguments) throws Exception {
        return CourseProcess.run(course, course, arguments);
    }

    @Test
    void aRequestThatIsAtFaultIsShown() throws Exception {
        writeWith("body.set(\"tools\", parse(TOOLS));", "body.put(\"tools\", TOOLS);");
        assertThat(run("build", "1.2").out())
                .contains("not yet", "Its latest request", "\"tools\": \"[{")
                .doesNotContain("missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static int deeper() { return deeper() + 1; }                                         | java.lang.StackOverflowError
            static int deeper() { return Integer.parseInt("tea"); }                              | For input string: "tea"
            static int deeper() { return List.of(0).stream().mapToInt(n -> 1 / n).sum(); }       | / by zero
            """)
    void anExceptionIsShownWithTheLearnersOwnLine(String method, String words) throws Exception {
        String main = "public static void main(String[] args) {";
        writeWith(main, method + "\n" + main + " deeper();");
        long line = right.substring(0, right.indexOf(main)).lines().count();
        assertThat(run("build", "1.1").out()).contains(words, "(MyAgent.java:" + line + ")");
    }

    @Test
    void theStubsOfTheLearnersOwnProjectAreLeftAlone() throws Exception {
        Files.writeString(mine, right);
        Path stubs = Files.createDirectories(course.resolve("src/test/resources/mappings"));
        Files.writeString(stubs.resolve("unfinished.json"), "{\"request\":");
        assertThat(run("build", "1.1").exitCode()).isZero();
    }

    @Test
    void aByteOrderMarkIsNamed() throws Exception {
        Files.writeString(mine, "\uFEFF" + right);
        assertThat(run("build", "1.1").out()).contains("byte order mark", "without BOM");
    }

    @Test
    void watchFollowsAHelperFile() throws Exception {
        Path helper =
                Files.writeString(mine.resolveSibling("Words.java"), "interface Words { String KIND = \"Basic \"; }");
        Files.writeString(mine, "//SOURCES Words.java\n" + right.replace("\"Bearer \"", "Words.KIND"));
        try (CourseProcess watch = new CourseProcess(course, course, Map.of(), "build", "1.1", "--watch")) {
            assertThat(watch.await("(?s)(came.*hint 1\\.1)")).contains("Basic");
            Files.writeString(helper, Files.readString(helper).replace("Basic", "Bearer"));
            assertThat(watch.await("(1 of .*)")).isEqualTo("1 of 1 stage passed.");
        }
    }

    @Test
    void ctrlCLeavesNoProcessAndNoFolder() throws Exception {
        Path pids = course.resolve("pids");
        Path scratch = Files.createDirectory(course.resolve("scratch"));
        Files.writeString(course.resolve("agent.sh"), "sleep 600 & echo $! $$ >> '%s'\nwait\n".formatted(pids));
        Map<String, String> variables = Map.of("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=\"" + scratch + "\"");
        try (CourseProcess build = new CourseProcess(
                course, course, variables, "build", "1", "--timeout", "90", "--command", "bash agent.sh")) {
            while (Files.notExists(pids) || Files.readAllLines(pids).size() < 3) {
                Thread.sleep(20);
            }
            assertThat(Checkout.list(scratch)).isNotEmpty();
            assertThat(build.interrupt().err()).doesNotContain("\tat ");
        }
        assertThat(Checkout.list(scratch)).isEmpty();
        assertThat(List.of(Files.readString(pids).strip().split("\\s+")))
                .allSatisfy(pid -> assertThat(ProcessHandle.of(Long.parseLong(pid))
                                .flatMap(left -> left.info().command()))
                        .isEmpty());
    }

    @Test
    void passingADayShowsItsRowsAndWhatComesNext() throws Exception {
        Files.writeString(mine, right);
        Program.Ran ran = run("build", "1");
        assertThat(ran.exitCode()).as(ran.out()).isZero();
        assertThat(ran.out())
                .contains("8 of 8", "  won  ", "try 1 --file my-agent/MyAgent.java", "1.stretch", "git switch main")
                .doesNotContain("lost");
    }

    @Test
    void aScenarioSaysInWordsWhatItWanted() throws Exception {
        writeWith(".redirectErrorStream(true)", "");
        Program.Ran ran = run("try", "1", "--file", "my-agent/MyAgent.java");
        assertThat(ran.exitCode()).isEqualTo(1);
        assertThat(ran.err()).contains("expected", "that has \"").doesNotContain("$.", "equalTo", "<<<<<");
    }
}
