package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tenday.classroom.handout.Handout;
import tenday.classroom.site.Site;
import tenday.days.Checkout;
import tenday.days.JBangLock;
import tenday.process.Program;

@Timeout(value = 10, unit = TimeUnit.MINUTES)
class HandoutTest {
    final Checkout checkout = Checkout.around(Path.of(""));

    @TempDir
    Path folder;

    HandoutTest() throws IOException {}

    @BeforeEach
    void needsAClone() {
        assumeTrue(Files.exists(checkout.root().resolve(".git")), "A handout is made from what git tracks");
    }

    private Program.Ran inHandout(String... arguments) throws Exception {
        return CourseProcess.run(folder, folder, arguments);
    }

    @Test
    void whatGitDoesNotTrackGoesIntoNoHandoutSiteOrExport() throws Exception {
        Checkout copy = new Checkout(folder.resolve("course"));
        new Handout(checkout, checkout.days().size()).write(copy.root());
        assertThat(CourseProcess.run(copy.root(), folder, "handout", "none").err())
                .contains("git init && git add .");
        Program.bash(copy.root(), "-c", """
                git init -q && git add .
                for file in day01-raw-loop/{.env.local,TinyAgent.java~,test/Draft.java} docs/marks.md recorded-fixtures/day01/typo/notes.txt; do
                  echo sk-of-the-instructor > $file
                done
                echo '[All of it](../day01-raw-loop)' >> docs/build.md""").output();

        new Handout(copy, 1).write(folder.resolve("out/handout"));
        new Site(copy, Files.createDirectory(folder.resolve("out/site")), line -> {}).pages();
        new Export(copy, copy.day("1"), folder.resolve("out/export"), TrackedFiles.of(copy)).write();

        assertThat(folder.resolve("out/site/day01-raw-loop/files.html"))
                .content()
                .contains("TinyAgent.java");
        for (Path file : Checkout.files(folder.resolve("out"))) {
            assertThat(new String(Files.readAllBytes(file), UTF_8))
                    .as("%s", file)
                    .doesNotContain("sk-of-the-" + "instructor");
        }
    }

    @Test
    void itHasNoAnswerAndNoDeadLink() throws Exception {
        new Handout(checkout, 0).write(folder);
        Checkout handout = new Checkout(folder);

        assertThat(Checkout.files(folder).stream().map(handout::relative))
                .contains(".github/workflows/stages.yml", "day01-raw-loop/Agent.java")
                .noneMatch(name -> name.matches(
                        ".*(TinyAgent|solution|instructors|WrongAgent|full-harness/src|day..-[^/]*/test/).*"));
        StringBuilder pages = new StringBuilder();
        StringBuilder otherCode = new StringBuilder();
        for (Path file : Checkout.files(folder)) {
            if (file.toString().matches(".*(README|/stages/.*)\\.md")
                    && !file.toString().contains("/workspace/")) {
                pages.append(Files.readString(file));
            } else if (file.toString().endsWith(".java")) {
                otherCode.append(new String(Files.readAllBytes(file), UTF_8));
            }
        }
        for (Path day : checkout.days()) {
            assertThat(Files.readAllLines(day.resolve("TinyAgent.java")).stream()
                            .map(String::strip))
                    .filteredOn(line -> line.length() > 40 && line.matches(".*[;{]") && otherCode.indexOf(line) < 0)
                    .isNotEmpty()
                    .noneMatch(line -> pages.indexOf(line) >= 0);
        }
        assertThat(pages)
                .contains("## Questions", "is held back")
                .doesNotContain("<summary>Answer", "<summary>答案", "Lines: ");
        assertThat(folder.resolve(".gitignore")).content().contains(".env").doesNotContain("my-agent");
        Program.bash(folder, "-c", "git init -q && git add .").output();
        new Site(handout, Files.createDirectory(folder.resolve("site")), line -> {})
                .pages(); // It reads all that is linked to.
    }

    @Test
    @Tag("slow")
    void answersAreReleasedUpToADay() throws Exception {
        assumeTrue(checkout.days().size() >= 2, "That day is not in this checkout");
        assertThat(CourseProcess.run(checkout.root(), folder, "handout", ".", "--answers", "1")
                        .exitCode())
                .isZero();

        assertThat(folder.resolve("day01-raw-loop/README.md")).content().contains("<summary>Answer");
        assertThat(inHandout("hint", "1.1", "3").out()).contains("static");
        assertThat(inHandout("hint", "2.1", "3").err()).contains("hints 1 to 2");
        assertThat(inHandout("build", "start", "--from", "2").err()).contains("does not have day 2's answers");
        assertThat(inHandout("try", "2", "--yesterday").err())
                .contains("day01-raw-loop/TinyAgent.java on", "sign.txt says");
        assertThat(inHandout("try", "2").err())
                .contains("A stored run of day02-tools/TinyAgent.java", "ended as it should");
        assertThat(CourseProcess.run(checkout.root(), folder, "handout", ".").err())
                .contains("already holds");
    }

    @Test
    @Tag("slow")
    void itsDemosAreStoredRunsAndBuildWorksInIt() throws Exception {
        Handout handout = new Handout(checkout, 0);
        handout.write(folder);
        handout.storeRuns(folder, line -> {});
        String last = Checkout.name(checkout.days().get(checkout.days().size() - 1)) + "/Agent.java";
        Program.Ran demo = JBangLock.during(Program.bash(folder, "jbang", last)::run);
        assertThat(demo.exitCode()).as(demo.err()).isZero();
        assertThat(demo.err()).contains("A stored run of", "step 2");
        assertThat(Program.bash(folder, "jbang", last, "a task").run().err()).contains("Give the task to your own");
        assertThat(inHandout("try", "1", "--demo", "day01/typo").err()).contains("javaa", "ended as it should");
        inHandout("build", "start");
        assertThat(inHandout("build", "1").out()).contains("0 of 8 stages");
        Files.writeString(
                folder.resolve("my-agent/MyAgent.java"),
                Files.readString(checkout.day("1").resolve("TinyAgent.java")).replace("TinyAgent", "MyAgent"));
        assertThat(inHandout("build", "1").exitCode()).isZero();
    }
}
