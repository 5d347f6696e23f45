package tenday.classroom.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.classroom.CourseProcess;
import tenday.classroom.stages.TestAgents;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.play.Playing;
import tenday.process.Program;
import tenday.replay.Replay;
import tenday.text.Json;

class PlayingTest {
    final Checkout checkout = Checkout.around(Path.of(""));

    @TempDir
    Path folder;

    PlayingTest() throws IOException {}

    private Playing play(int day, AgentProgram agent) throws Exception {
        assumeTrue(day <= checkout.days().size(), "It comes with a later day");
        return play(TryCommand.scenarioOf(checkout, day), agent);
    }

    private static Playing play(String scenario, AgentProgram agent) throws Exception {
        return Playing.of(agent, scenario, "it", false, Duration.ofSeconds(Playing.DEFAULT_SECONDS));
    }

    private AgentProgram full(int day) throws Exception {
        return TestAgents.fullTrack(checkout, day);
    }

    private AgentProgram tiny(int day) throws Exception {
        assumeTrue(day <= checkout.days().size(), "It comes with a later day");
        return TestAgents.compile(TestAgents.source(checkout, day), folder);
    }

    @TestFactory
    @EnabledIfEnvironmentVariable(named = "TENDAY_FULL_CHECK", matches = ".*")
    Stream<DynamicTest> bothTracksPassTheDaysScenarioAndYesterdayFailsWithinTheScript() throws Exception {
        return IntStream.rangeClosed(1, checkout.days().size())
                .mapToObj(day -> DynamicTest.dynamicTest("day " + day, () -> {
                    assertThat(play(day, tiny(day)).fault()).isEmpty();
                    assertThat(play(day, full(day)).fault()).isEmpty();
                    if (day > 1) {
                        assertThat(play(day, tiny(day - 1)).fault())
                                .isNotEmpty()
                                .doesNotContain("left its script");
                    }
                }));
    }

    @ParameterizedTest
    @EnabledIfEnvironmentVariable(named = "TENDAY_FULL_CHECK", matches = ".*")
    @CsvSource(delimiter = '|', textBlock = """
            1  | day01/backup        | No such file
            2  | day02/todo          | edit_file
            3  | day03/two-matches   | more than once
            4  | day04/never-boils   | You are repeating
            5  | try/day05-diary     | A summary of your work
            6  | day06/letter        | Not run
            7  | day07/tills         | The subagent reports
            8  | day08/sed-without-i | You are not done
            9  | day09/installer     | could not be changed
            10 | day10/cents         | price in cents
            """)
    void aRecordingTakesSeveralStepsAndShowsTheDaysIdea(int day, String name, String idea) throws Exception {
        // Day 5's tracks compact in different ways, so no recording fits both.
        List<AgentProgram> agents = day == 5 ? List.of(tiny(day)) : List.of(tiny(day), full(day));
        for (AgentProgram agent : agents) {
            Playing playing =
                    play(checkout.root().resolve("recorded-fixtures/" + name).toString(), agent);
            assertThat(playing.fault()).isEmpty();
            assertThat(playing.title()).containsPattern("recorded from .*, picked from \\d+ tries");
            assertThat(playing.exchanges())
                    .hasSizeGreaterThanOrEqualTo(3)
                    .last()
                    .satisfies(
                            last -> assertThat(last.request().path("messages").toString())
                                    .contains(idea));
        }
    }

    private static List<String> story(Playing playing) {
        return playing.trace().stream()
                .map(line ->
                        (line.has("inside") ? "sub " : "") + line.path("type").asText() + " "
                                + line.path("role")
                                        .asText(line.path("kind")
                                                .asText(line.path("step").asText())))
                .map(String::strip)
                .filter(line -> !line.matches("(sub )?(reply|spent)"))
                .toList();
    }

    @Test
    void aRetryIsNoNewStep() throws Exception {
        // Two refusals, and an empty reply that never enters the conversation.
        assertThat(story(play(4, tiny(4))))
                .containsSequence("request 2", "notice provider", "notice provider", "notice provider", "request 3");
    }

    @Test
    void aCompactionIsASummaryAndARewrite() throws Exception {
        assertThat(story(play(5, tiny(5))))
                .containsSequence("message assistant", "message tool", "notice compact", "rewrite", "request 4");
    }

    @Test
    void aSubagentHasAConversationOfItsOwn() throws Exception {
        assertThat(story(play(7, tiny(7))))
                .containsSequence("message assistant", "sub message system", "sub message user", "sub request 1")
                .containsSequence("sub message assistant", "message tool", "request 2")
                .doesNotContain("rewrite");
    }

    @Test
    void theRawTextIsTheJsonThatTravelled() throws Exception {
        Replay.Exchange second = play(1, tiny(1)).exchanges().get(1);
        String[] parts = WireText.of(second).split("POST \\S+\n|\n\nThe reply:\n", -1);
        assertThat(Json.parse(parts[1])).isEqualTo(second.request());
        assertThat(Json.parse(parts[2])).isEqualTo(second.response());
    }

    @Test
    void anAgentThatDoesNothingDoesNotPass() throws Exception {
        assertThat(play(1, AgentProgram.ofCommand("true", folder)).fault()).contains("no request");
    }

    @Test
    void tryStopsAnAgentAtTheTimeLimit() throws Exception {
        Program.Ran ran =
                CourseProcess.run(checkout.root(), folder, "try", "1", "--command", "sleep 600 #", "--timeout", "1");
        assertThat(ran.exitCode()).isEqualTo(1);
        assertThat(ran.err()).contains("It had not ended after 1 s");
    }

    @Test
    void aPageKeepsChineseText() throws Exception {
        String scripted = checkout.root().resolve("recorded-fixtures/try/day01").toString();
        assertThat(CourseProcess.run(checkout.root(), folder, "try", "1", "--demo", scripted, "--view")
                        .exitCode())
                .isZero();
        assertThat(folder.resolve("walkthrough.html")).content(UTF_8).contains("乌龙茶");
    }

    @Test
    void tryTellsTheRunAndMakesAPage() throws Exception {
        Program.Ran ran = CourseProcess.run(checkout.root(), folder, "try", "1", "--view");
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        assertThat(ran.err()).contains("replies recorded from", "mkdir -p backup", "No such file", "passed");
        assertThat(ran.out()).contains("has been copied", "walkthrough.html");
        assertThat(folder.resolve("walkthrough.html")).content(UTF_8).contains("mkdir -p backup");
    }
}
