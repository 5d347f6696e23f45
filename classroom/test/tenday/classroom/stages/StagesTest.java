package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;
import tenday.days.AgentProgram;
import tenday.days.Checkout;

/** Right agents pass the stages, and wrong ones fail where they should. */
class StagesTest {
    private static final boolean FULL = System.getenv("TENDAY_FULL_CHECK") != null;
    private static final boolean EVERY_EARLIER_STAGE = Boolean.getBoolean("stages.earlier");
    private static final Set<String> QUICK_MISTAKES = Set.of("forgets the reply");

    final Checkout checkout = Checkout.around(Path.of(""));
    final Stages stages = new Stages(checkout);
    final int lastDay = checkout.days().size();

    @TempDir
    Path folder;

    StagesTest() throws IOException {}

    private static BuildReport check(AgentProgram agent, List<Stage> some) throws Exception {
        try (Checker checker = new Checker(Duration.ofSeconds(90))) {
            return checker.check(agent, some, outcome -> {});
        }
    }

    private static void assertPasses(AgentProgram agent, List<Stage> some) throws Exception {
        BuildReport report = check(agent, some);
        assertThat(report.failure()).as(report.conclusion()).isEmpty();
        assertThat(report.passed() || !FULL)
                .as("No stage may be skipped: %s", report.toJson())
                .isTrue();
    }

    private AgentProgram tiny(int day) throws Exception {
        return TestAgents.compile(TestAgents.source(checkout, day), folder);
    }

    private Stream<DynamicTest> forDays(int first, ThrowingConsumer<Integer> test) {
        return IntStream.rangeClosed(first, lastDay)
                .mapToObj(day -> DynamicTest.dynamicTest("day " + day, () -> test.accept(day)));
    }

    @TestFactory
    Stream<DynamicTest> theOneFileAgentPassesItsDaysStagesAndInTheEndAllOfThem() {
        return forDays(
                FULL || EVERY_EARLIER_STAGE ? 1 : lastDay,
                day -> assertPasses(
                        AgentProgram.ofFile(checkout, checkout.day("" + day).resolve("TinyAgent.java")),
                        day == lastDay || EVERY_EARLIER_STAGE ? stages.upTo("" + day) : stages.named("" + day)));
    }

    @TestFactory
    @EnabledIfEnvironmentVariable(named = "TENDAY_FULL_CHECK", matches = ".*")
    Stream<DynamicTest> theFullTrackPassesItsDaysStagesAndInTheEndAllOfThem() {
        return forDays(
                1,
                day -> assertPasses(
                        TestAgents.fullTrack(checkout, day), day == lastDay ? stages.all() : stages.named("" + day)));
    }

    @TestFactory
    @EnabledIfEnvironmentVariable(named = "TENDAY_FULL_CHECK", matches = ".*")
    Stream<DynamicTest> yesterdaysFileFailsTheDaysFirstStage() {
        return forDays(
                2,
                day -> assertThat(check(tiny(day - 1), stages.named(day + ".1")).failure())
                        .isPresent());
    }

    @TestFactory
    Stream<DynamicTest> eachMistakeIsCaughtByItsStageAndByNoEarlierOneOfTheDay() {
        return WrongAgent.ALL.stream()
                .filter(wrong -> wrong.day() <= lastDay && (FULL || QUICK_MISTAKES.contains(wrong.mistake())))
                .map(wrong -> DynamicTest.dynamicTest(wrong.stage() + " " + wrong.mistake(), () -> {
                    AgentProgram agent =
                            TestAgents.compile(wrong.madeFrom(TestAgents.source(checkout, wrong.day())), folder);
                    BuildReport report = check(
                            agent,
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
            assertThat(wrong.madeFrom(TestAgents.source(checkout, wrong.day()))).contains(wrong.wrong());
        }
    }

    @Test
    void aDayHasThreeToSixStagesAndEachHasThreeHints() throws Exception {
        for (int day = 1; day <= lastDay; day++) {
            assertThat(stages.named("" + day)).hasSizeBetween(3, 6);
        }
        for (Stage stage : stages.all()) {
            assertThat(stages.hints(stage))
                    .as(stage.id())
                    .hasSize(3)
                    .last()
                    .asString()
                    .contains("TinyAgent.java", "{\n");
        }
    }
}
