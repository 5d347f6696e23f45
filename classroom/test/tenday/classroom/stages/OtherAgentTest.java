package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.KnownOptions;
import tenday.play.Mishap;
import tenday.play.Playing;

/**
 * The stages' texts are enough. The agent in test/other is written from them, in words of its own. Where a text
 * leaves a choice, it takes the least or the most that is allowed.
 */
@Tag("slow")
@Timeout(600)
class OtherAgentTest {
    private static final int WITH_STRETCH = 11;
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    final Checkout checkout = Checkout.around(Path.of(""));
    final Stages stages = new Stages(checkout);
    final EvalRunner eval = StagesTest.evalOf(checkout, "classroom/test/other/OtherEval.java");

    OtherAgentTest() throws IOException {}

    static IntStream days() throws IOException {
        return IntStream.rangeClosed(1, Checkout.around(Path.of("")).days().size());
    }

    static Stream<Arguments> daysAndChoices() throws IOException {
        return days().boxed().flatMap(day -> Stream.of(Arguments.of(day, "least"), Arguments.of(day, "most")));
    }

    private AgentProgram other(int day, String choices) throws Exception {
        AgentProgram agent =
                AgentProgram.ofFile(checkout, checkout.root().resolve("classroom/test/other/OtherAgent.java"));
        return new AgentProgram(
                agent.name(), "OTHER_DAY=" + day + " OTHER_CHOICES=" + choices + " " + agent.line(), agent.files());
    }

    @ParameterizedTest
    @MethodSource("daysAndChoices")
    void whatPassesADaysStagesPlaysItsScenariosAndWinsItsRows(int day, String choices) throws Exception {
        AgentProgram agent = other(day, choices);
        BuildReport report = StagesTest.check(agent, eval, stages.named("" + day));
        assertThat(report.passed()).as(report.conclusion()).isTrue();

        KnownOptions known = new KnownOptions(agent, PATIENCE);
        Playing.Arguments arguments = options -> known.among(Playing.optionsOn(day, options));
        for (String scenario : Day.of(day).scenarios()) {
            assertThat(Playing.of(agent, arguments, scenario, PATIENCE).fault())
                    .as(scenario)
                    .isEmpty();
        }
        for (Mishap row : Mishap.all(checkout)) {
            if (row.day() == day || (day == checkout.days().size() && row.day() <= day)) {
                Playing playing = row.play(agent, arguments);
                assertThat(playing.leftTheRightFiles())
                        .as("%s: %s", row.name(), playing.fault())
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("days")
    void aStretchStageCanBeWonAndIsNotWonByTheDaysFile(int day) throws Exception {
        List<Stage> stretch = stages.named(day + "." + Stage.STRETCH);
        BuildReport report = StagesTest.check(other(WITH_STRETCH, day % 2 == 0 ? "least" : "most"), eval, stretch);
        assertThat(report.passed()).as(report.conclusion()).isTrue();

        EvalRunner ours = StagesTest.evalOf(checkout, "day08-eval/TinyEval.java");
        assertThat(StagesTest.check(checkout.tinyAgent(day), ours, stretch).failure())
                .isPresent();
    }
}
