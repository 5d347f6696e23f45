package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import tenday.classroom.handout.Handout;
import tenday.classroom.site.Site;
import tenday.days.Checkout;
import tenday.process.Program;

@Timeout(value = 10, unit = TimeUnit.MINUTES)
class HandoutTest {
    final Checkout checkout = Checkout.around(Path.of(""));

    @TempDir
    Path folder;

    HandoutTest() throws IOException {}

    private Program.Ran inHandout(String... arguments) throws Exception {
        return CourseProcess.run(folder, folder, arguments);
    }

    @Test
    void itHasNoAnswerAndNoDeadLink() throws Exception {
        new Handout(checkout, 0).write(folder);
        Checkout handout = new Checkout(folder);

        assertThat(Checkout.files(folder).stream().map(handout::relative))
                .contains(".github/workflows/classroom.yml", "day01-raw-loop/exercise/OutputCap.java")
                .noneMatch(name -> name.matches(".*(TinyAgent|solution|instructors|WrongAgent).*"));
        StringBuilder pages = new StringBuilder();
        StringBuilder fullTrack = new StringBuilder();
        for (Path file : Checkout.files(folder)) {
            if (file.toString().matches(".*(README|/stages/.*)\\.md")
                    && !file.toString().contains("/workspace/")) {
                pages.append(Files.readString(file));
            } else if (file.toString().endsWith(".java")) {
                fullTrack.append(new String(Files.readAllBytes(file), UTF_8));
            }
        }
        for (Path day : checkout.days()) {
            assertThat(Files.readAllLines(day.resolve("TinyAgent.java")).stream()
                            .map(String::strip))
                    .filteredOn(line -> line.length() > 40 && line.matches(".*[;{]") && fullTrack.indexOf(line) < 0)
                    .isNotEmpty()
                    .noneMatch(line -> pages.indexOf(line) >= 0);
        }
        assertThat(pages).contains("## Questions", "is held back").doesNotContain("<summary>Answer", "Lines: ");
        assertThat(folder.resolve(".gitignore")).content().contains(".env").doesNotContain("my-agent");
        new Site(handout, Files.createDirectory(folder.resolve("site")), line -> {})
                .pages(); // It reads all that is linked to.
    }

    @Test
    void answersAreReleasedUpToADay() throws Exception {
        assumeTrue(checkout.days().size() >= 2, "That day is not in this checkout");
        assertThat(CourseProcess.run(checkout.root(), folder, "handout", ".", "--answers", "1")
                        .exitCode())
                .isZero();

        assertThat(folder.resolve("day01-raw-loop/README.md")).content().contains("<summary>Answer");
        assertThat(inHandout("hint", "1.1", "3").out()).contains("static");
        assertThat(inHandout("hint", "2.1", "3").err()).contains("hints 1 to 2");
        assertThat(inHandout("build", "start", "--from", "2").err()).contains("does not have day 2's answers");
        assertThat(inHandout("check", "2", "--solution").err()).contains("does not have that solution");
        assertThat(CourseProcess.run(checkout.root(), folder, "handout", ".").err())
                .contains("already holds");
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "TENDAY_FULL_CHECK", matches = ".*")
    void buildAndTryWorkInIt() throws Exception {
        new Handout(checkout, 0).write(folder);
        assertThat(inHandout("try", "1").err()).contains("day01-raw-loop/Agent.java", "ended as it should");
        inHandout("build", "start");
        assertThat(inHandout("build", "1").out()).contains("0 of 6 stages");
        Files.writeString(
                folder.resolve("my-agent/MyAgent.java"),
                Files.readString(checkout.day("1").resolve("TinyAgent.java")).replace("TinyAgent", "MyAgent"));
        assertThat(inHandout("build", "1").exitCode()).isZero();
    }
}
