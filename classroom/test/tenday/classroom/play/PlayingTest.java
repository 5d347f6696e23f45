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
import tenday.classroom.Checkout;
import tenday.classroom.CourseProcess;
import tenday.classroom.Program;
import tenday.classroom.agents.AgentProgram;
import tenday.classroom.stages.TestAgents;
import tenday.replay.Replay;
import tenday.text.Json;

class PlayingTest {
    final Checkout checkout = Checkout.around(Path.of(""));

    @TempDir
    Path folder;

    PlayingTest() throws IOException {}

    private Playing play(int day, AgentProgram agent) throws Exception {
        assumeTrue(day <= checkout.days().size(), "It comes with a later day");
        return Playing.of(
                agent,
                checkout.root()
                        .resolve("recorded-fixtures/try/day%02d".formatted(day))
                        .toString(),
                "it",
                false,
                Duration.ofSeconds(Playing.DEFAULT_SECONDS));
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
                    assertThat(play(
                                            day,
                                            AgentProgram.ofFile(
                                                    checkout,
                                                    checkout.day("" + day).resolve("Agent.java")))
                                    .fault())
                            .isEmpty();
                    if (day > 1) {
                        assertThat(play(day, tiny(day - 1)).fault())
                                .isNotEmpty()
                                .doesNotContain("left its script");
                    }
                }));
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
    void tryTellsTheRunAndMakesAPage() throws Exception {
        Program.Ran ran = CourseProcess.run(checkout.root(), folder, "try", "1", "--view");
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        assertThat(ran.err()).contains("scripted replies", "cat stocks.csv", "No such file", "passed");
        assertThat(ran.out()).contains("You are out of sencha", "walkthrough.html");
        assertThat(folder.resolve("walkthrough.html")).content(UTF_8).contains("乌龙茶");
    }
}
