package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;
import tenday.classroom.Edition;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.run.Stop;
import tenday.testing.TestAgents;

/** Right agents pass the stages, and wrong ones fail where they should. */
class StagesTest {
    private static final boolean FULL = System.getenv("TENDAY_FULL_CHECK") != null;
    private static final boolean EVERY_EARLIER_STAGE = Boolean.getBoolean("stages.earlier");

    final Checkout checkout = Checkout.around(Path.of(""));
    final Stages stages = new Stages(checkout);
    final int lastDay = checkout.days().size();

    @TempDir
    Path folder;

    StagesTest() throws IOException {}

    private BuildReport check(AgentProgram agent, List<Stage> some) throws Exception {
        return check(agent, evalOf(checkout, "day08-eval/TinyEval.java"), some);
    }

    static EvalRunner evalOf(Checkout checkout, String file) {
        return () -> {
            try {
                return AgentProgram.ofFile(checkout, checkout.root().resolve(file));
            } catch (Stop stop) {
                throw new AssertionError(stop);
            }
        };
    }

    static BuildReport check(AgentProgram agent, EvalRunner eval, List<Stage> some) throws Exception {
        try (Checker checker = new Checker(Duration.ofSeconds(90))) {
            return checker.check(agent, eval, some, List.of(), outcome -> {});
        }
    }

    private void assertPasses(AgentProgram agent, List<Stage> some) throws Exception {
        BuildReport report = check(agent, some);
        assertThat(report.failure()).as(report.conclusion()).isEmpty();
        assertThat(report.passed() || !FULL)
                .as("No stage may be skipped: %s", report.toJson())
                .isTrue();
    }

    private AgentProgram tiny(int day) throws Exception {
        return TestAgents.day(day);
    }

    private Stream<DynamicTest> forDays(int first, ThrowingConsumer<Integer> test) {
        return IntStream.rangeClosed(first, lastDay)
                .mapToObj(day -> DynamicTest.dynamicTest("day " + day, () -> test.accept(day)));
    }

    @Test
    @Tag("slow")
    @Timeout(value = 20, unit = TimeUnit.MINUTES)
    void theHarnessPassesAllStages() throws Exception {
        assumeTrue(checkout.hasHarness(), "It comes with day 10");
        assertPasses(checkout.harness(), stages.all());
    }

    @Test
    void theFirstDaysFilePassesItsStages() throws Exception {
        assertPasses(tiny(1), stages.named("1"));
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> theOneFileAgentPassesItsDaysStagesAndInTheEndAllOfThem() {
        return forDays(
                1,
                day -> assertPasses(
                        tiny(day),
                        day == lastDay || EVERY_EARLIER_STAGE ? stages.upTo("" + day) : stages.named("" + day)));
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> yesterdaysFileFailsTheDaysFirstStage() {
        return forDays(
                2,
                day -> assertThat(check(tiny(day - 1), stages.named(day + ".1")).failure())
                        .isPresent());
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> eachMistakeIsCaughtByItsStageAndByNoEarlierOneOfTheDay() {
        return WrongAgent.ALL.stream()
                .filter(wrong -> wrong.day() <= lastDay)
                .map(wrong -> DynamicTest.dynamicTest(wrong.stage() + " " + wrong.mistake(), () -> {
                    Path files = Files.createTempDirectory(folder, "wrong");
                    wrong.writeTo(files, checkout);
                    BuildReport report = check(
                            TestAgents.compile(Files.readString(files.resolve("TinyAgent.java")), files),
                            evalOf(checkout, files.resolve("TinyEval.java").toString()),
                            stages.upTo(wrong.stage()).stream()
                                    .filter(stage -> stage.day() == wrong.day())
                                    .toList());
                    assertThat(report.failure().map(failed -> failed.stage().id()))
                            .as(report.conclusion())
                            .contains(wrong.stage());
                    assertThat(report.failure().orElseThrow().message()).contains(wrong.message());
                }));
    }

    @Test
    void everyStageHasAMistakeThatStillApplies() throws Exception {
        List<WrongAgent> here =
                WrongAgent.ALL.stream().filter(wrong -> wrong.day() <= lastDay).toList();
        assertThat(stages.all())
                .map(Stage::id)
                .isSubsetOf(here.stream().map(WrongAgent::stage).toList());
        for (WrongAgent wrong : here) {
            wrong.writeTo(folder, checkout);
        }
    }

    @Test
    void eachTranslationHasTheSameStagesAndAsManyHints() throws Exception {
        for (Edition edition : Edition.all(checkout)) {
            Stages translated = new Stages(edition);
            assertThat(translated.everyOne())
                    .map(Stage::id)
                    .isEqualTo(stages.everyOne().stream().map(Stage::id).toList());
            for (Stage stage : translated.everyOne()) {
                assertThat(translated.hints(stage)).as(stage.id()).hasSameSizeAs(stages.hints(stage));
            }
        }
    }

    @Test
    void aDayHasFiveToTenStagesAndEachHasThreeHints() throws Exception {
        for (int day = 1; day <= lastDay; day++) {
            assertThat(stages.named("" + day)).hasSizeBetween(5, 10);
            assertThat(stages.hints(stages.named(day + ".stretch").get(0))).hasSize(2);
        }
        for (Stage stage : stages.all()) {
            assertThat(stages.hints(stage))
                    .as(stage.id())
                    .hasSize(3)
                    .last()
                    .asString()
                    .contains(stage.checksARunnerOfEvals() ? "TinyEval.java" : "TinyAgent.java", "{\n");
        }
    }
}
