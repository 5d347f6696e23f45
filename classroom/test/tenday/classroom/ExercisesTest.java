package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.classroom.exercises.Exercise;
import tenday.classroom.exercises.Grade;

class ExercisesTest {
    final Checkout checkout = Checkout.around(Path.of(""));

    @TempDir
    Path folder;

    ExercisesTest() throws IOException {}

    /** Only CI runs this, since a learner's own file is no longer the starter. */
    @TestFactory
    @EnabledIfEnvironmentVariable(named = "TENDAY_FULL_CHECK", matches = ".*")
    Stream<DynamicTest> eachStarterFailsAndEachSolutionPasses() throws Exception {
        return checkout.days().stream()
                .map(day -> DynamicTest.dynamicTest(Checkout.name(day), () -> {
                    Exercise exercise = Exercise.of(checkout, day);
                    String classPath = checkout.classPath(day);
                    Grade starter = exercise.check(exercise.work(), classPath);
                    assertThat(starter.untouched())
                            .as("The file to edit is the same as .starter")
                            .isTrue();
                    assertThat(starter.error()).isEmpty();
                    assertThat(starter.passed()).isFalse();
                    assertThat(starter.report()).contains("missing", "That is expected");
                    Grade solution = exercise.check(exercise.solution(), classPath);
                    assertThat(solution.passed()).as(solution.report()).isTrue();
                    assertThat(Files.readString(day.resolve("README.md")))
                            .contains("## Exercise", "exercise/" + exercise.name() + ".java");
                }));
    }

    private Exercise copyOfTheFirst() throws IOException {
        Path first = checkout.days().get(0);
        for (Path file : Checkout.files(first.resolve("exercise")).stream()
                .filter(file -> !Checkout.name(file).contains(".attempt-"))
                .toList()) {
            Path copy = folder.resolve(checkout.relative(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
        return Exercise.of(new Checkout(folder), folder.resolve(Checkout.name(first)));
    }

    @ParameterizedTest
    @CsvSource({"oops, does not compile", "'static { Runtime.getRuntime().halt(0); }', cut short"})
    void workThatCannotBeTestedDoesNotPass(String addition, String error) throws Exception {
        Exercise exercise = copyOfTheFirst();
        Files.writeString(
                exercise.work(), Files.readString(exercise.solution()).replaceFirst("}\\s*$", addition + "}"));
        JsonNode grade = exercise.check(exercise.work(), "").toJson();
        assertThat(grade.path("passed").asBoolean()).isFalse();
        assertThat(grade.path("error").asText()).contains(error);
    }

    @Test
    void everyResetKeepsTheWorkBeforeIt() throws Exception {
        Exercise exercise = copyOfTheFirst();
        for (String work : List.of("one", "two")) {
            Files.writeString(exercise.work(), work);
            exercise.reset();
        }
        assertThat(exercise.work()).hasSameTextualContentAs(exercise.starter());
        assertThat(exercise.work().resolveSibling(exercise.name() + ".attempt-1.txt"))
                .hasContent("one");
        assertThat(exercise.work().resolveSibling(exercise.name() + ".attempt-2.txt"))
                .hasContent("two");
        assertThat(exercise.progress().toJson().path("status").asText()).isEqualTo("not_started");
    }
}
