package tenday.classroom.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.classroom.CourseProcess;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.Playing;
import tenday.play.StoredRun;
import tenday.process.Program;
import tenday.replay.Catalog;
import tenday.replay.Replay;
import tenday.testing.TestAgents;
import tenday.text.Json;

class PlayingTest {
    final Checkout checkout = Checkout.around(Path.of(""));

    @TempDir
    Path folder;

    PlayingTest() throws IOException {}

    private static Playing play(int day) throws Exception {
        AgentProgram agent = TestAgents.day(day);
        return Playing.of(agent, Day.of(day)::arguments, Day.of(day).scenario(), Playing.DEFAULT_LIMIT);
    }

    private static Playing play(int day, String scenario) throws Exception {
        return Playing.of(TestAgents.day(day), Day.of(day)::arguments, scenario, Playing.DEFAULT_LIMIT);
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> eachScenarioPlaysOnItsDaysFileAndYesterdayFailsTheLessonsWithinTheScript() throws Exception {
        return IntStream.rangeClosed(1, checkout.days().size())
                .mapToObj(day -> DynamicTest.dynamicTest("day " + day, () -> {
                    for (String scenario : Day.of(day).scenarios()) {
                        assertThat(play(day, scenario).fault()).as(scenario).isEmpty();
                    }
                    if (day > 1) {
                        Playing yesterday = play(day - 1, Day.of(day).scenario());
                        assertThat(yesterday.fault()).isNotEmpty();
                        assertThat(yesterday.mismatch()).isEmpty();
                    }
                }));
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> theHarnessPassesEachLessonsScenario() {
        return IntStream.rangeClosed(1, checkout.hasHarness() ? Day.OF_THE_HARNESS : 0)
                .mapToObj(day -> DynamicTest.dynamicTest("day " + day, () -> {
                    Day lesson = Day.of(day);
                    List<String> unguarded = List.of("--mode", "auto", "--sandbox", "off");
                    Playing.Arguments arguments =
                            options -> day < Day.FIRST_WITH_A_GATE ? unguarded : AgentProgram.arguments(options);
                    assertThat(Playing.of(checkout.harness(), arguments, lesson.scenario(), Playing.DEFAULT_LIMIT)
                                    .fault())
                            .isEmpty();
                }));
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource(delimiter = '|', textBlock = """
            1  | day01/backup        | No such file
            2  | day02/todo          | edit_file
            3  | day03/two-matches   | more than once
            4  | day04/never-boils   | You are repeating
            5  | day05/diary         | A summary of your work
            6  | day06/letter        | Not run
            7  | day07/tills         | The subagent reports
            8  | day08/sed-without-i | Try 1 did not work
            9  | day09/installer     | could not be changed
            10 | day10/cents         | price in cents
            """)
    void aRecordingTakesSeveralStepsAndShowsTheDaysIdea(int day, String name, String idea) throws Exception {
        Playing playing = play(day, name);

        assertThat(playing.fault()).isEmpty();
        assertThat(playing.scenario().origin()).containsPattern("recorded from .*, picked from \\d+ tries");
        assertThat(playing.exchanges())
                .hasSizeGreaterThanOrEqualTo(3)
                .last()
                .satisfies(last ->
                        assertThat(last.request().path("messages").toString()).contains(idea));
    }

    @Test
    void aStoredRunIsTheSameRun() throws Exception {
        Playing playing = play(1);
        Path fixtures = folder.resolve("recorded-fixtures");
        Path stored = fixtures.resolve(StoredRun.pathOf(1, "day01/backup"));
        Files.createDirectories(stored.getParent());
        Files.writeString(stored, StoredRun.text(playing));
        Files.writeString(
                stored.resolveSibling("scenario.json"),
                Catalog.text("day01/backup/scenario.json").orElseThrow());
        Files.createFile(
                Files.createDirectory(folder.resolve("day01-held-back")).resolve("Agent.java"));

        Playing shown = Playing.ofDay(new Checkout(folder), 1, "day01/backup", Playing.DEFAULT_LIMIT);

        assertThat(shown.trace()).isEqualTo(playing.trace());
        assertThat(shown.agent()).startsWith("A stored run");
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
        assertThat(story(play(4)))
                .containsSequence(
                        "request 2",
                        "notice provider",
                        "notice provider",
                        "notice provider",
                        "notice progress",
                        "request 3");
    }

    @Test
    void aCompactionIsASummaryAndARewrite() throws Exception {
        assertThat(story(play(5)))
                .containsSequence("message assistant", "message tool", "notice compact", "rewrite", "request 4");
    }

    @Test
    void aSubagentHasAConversationOfItsOwn() throws Exception {
        assertThat(story(play(7)))
                .containsSequence("message assistant", "sub message system", "sub message user", "sub request 1")
                .containsSequence("sub message assistant", "message tool", "request 2")
                .doesNotContain("rewrite");
    }

    @Test
    void theRawTextIsTheJsonThatTravelled() throws Exception {
        Replay.Exchange second = play(1).exchanges().get(1);
        String[] parts = WireText.of(second).split("POST \\S+\n|\n\nThe reply:\n", -1);
        assertThat(Json.parse(parts[1])).isEqualTo(second.request());
        assertThat(Json.parse(parts[2])).isEqualTo(second.response());
    }

    @Test
    void anAgentThatDoesNothingDoesNotPass() throws Exception {
        assertThat(Playing.of(
                                AgentProgram.ofCommand("true", folder),
                                options -> List.of(),
                                "day01/backup",
                                Playing.DEFAULT_LIMIT)
                        .fault())
                .contains("no request");
    }

    @Test
    @Tag("slow")
    void tryStopsAnAgentAtTheTimeLimit() throws Exception {
        Program.Ran ran =
                CourseProcess.run(checkout.root(), folder, "try", "1", "--command", "sleep 600 #", "--timeout", "1");
        assertThat(ran.exitCode()).isEqualTo(1);
        assertThat(ran.err()).contains("It had not ended after 1 s");
    }

    @Test
    @Tag("slow")
    void aPageKeepsChineseText() throws Exception {

        assertThat(CourseProcess.run(checkout.root(), folder, "try", "1", "--demo", "day01/stock", "--view")
                        .exitCode())
                .isZero();
        assertThat(folder.resolve("walkthrough.html")).content(UTF_8).contains("乌龙茶");
    }

    @Test
    @Tag("slow")
    void tryTellsTheRunAndMakesAPage() throws Exception {
        Program.Ran ran = CourseProcess.run(checkout.root(), folder, "try", "1", "--view");
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        assertThat(ran.err()).contains("replies recorded from", "mkdir -p backup", "No such file", "passed");
        assertThat(ran.out()).contains("has been copied", "walkthrough.html");
        assertThat(folder.resolve("walkthrough.html")).content(UTF_8).contains("mkdir -p backup");
    }
}
