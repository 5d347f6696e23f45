package tenday.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tenday.console.Console;
import tenday.console.Screen;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.play.Playing;
import tenday.settings.Settings;
import tenday.testing.FakeProvider;
import tenday.testing.Replies;
import tenday.testing.TestAgents;
import tenday.text.Json;
import tenday.text.Keys;

/** Records the first day's agent, as a process, from a fake provider. */
class RecorderTest {
    private static final String KEY = "key-of-ours";
    private static final String BEFORE =
            "{\"version\": 1, \"task\": \"Look.\", \"expect\": \"done\", \"origin\": {\"kind\": \"scripted\"}}";

    @RegisterExtension
    final FakeProvider provider = new FakeProvider();

    @TempDir
    Path scenario;

    @BeforeEach
    void writeScenario() throws IOException {
        Files.writeString(scenario.resolve("scenario.json"), BEFORE);
        Files.writeString(Files.createDirectory(scenario.resolve("workspace")).resolve("tea"), "sencha 茶\n");
        Files.writeString(Files.createDirectory(scenario.resolve("mappings")).resolve("old.json"), "{}");
    }

    private void record() throws Exception {
        record(List.of(firstDay()));
    }

    private Player firstDay() throws Exception {
        return playerOf(TestAgents.day(1));
    }

    private Player playerOf(AgentProgram agent) throws IOException {
        return new Player(scenario, Player.Agent.TINY, agent, Day.of(1), Map.of());
    }

    private Playing replay() throws Exception {
        return Playing.of(TestAgents.day(1), options -> List.of(), scenario.toString(), Playing.DEFAULT_LIMIT);
    }

    private void record(List<Player> players) throws Exception {
        Screen screen = new Screen(new PrintStream(OutputStream.nullOutputStream(), true, UTF_8), false, Keys.NONE);
        new Recorder(
                        provider.endpoint("AGENT_API_KEY", KEY),
                        Settings.of(Map.of("AGENT_API_KEY", KEY)).keys(),
                        "",
                        false,
                        Clock.fixed(Instant.EPOCH, ZoneOffset.UTC),
                        new Console(screen, screen))
                .record(players);
    }

    private String fixture() throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(scenario)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".json")).toList()) {
                all.append(Json.parse(Files.readString(file)));
            }
        }
        return all.toString();
    }

    @Test
    void aRecordingIsStrictAboutWhatMattersAndHoldsNothingPrivate() throws Exception {
        provider.replies(
                Replies.bash("cat tea; pwd; whoami; date; echo $RANDOM-$RANDOM | tr 0-9 a-j"),
                Replies.status(
                                200,
                                "{\"id\":\"PRIVATE\",\"choices\":[{\"message\":{\"role\":\"assistant\",\"content\":\"Tea 🍵.\"}}]}")
                        .withHeader("openai-organization", "PRIVATE"));
        record();
        assertThat(provider.received())
                .hasSize(2)
                .allMatch(request -> request.getHeader("Authorization").endsWith(KEY));
        assertThat(provider.lastRequest().path("model").asText()).isEqualTo("test-model");
        assertThat(fixture())
                .contains("\"kind\":\"recorded\",\"model\":\"test-model\"", "1970-01-01", "sencha 茶")
                .doesNotContain(KEY, "PRIVATE", "tenday-", "127.0.0.1", "exit code", "messages[1]");
        assertThat(scenario.resolve("mappings/old.json")).doesNotExist();

        assertThat(replay().ending().text()).isEqualTo("Tea 🍵.");
        Files.writeString(scenario.resolve("workspace/tea"), "assam\n");
        assertThat(replay().fault()).contains("left its script at step 2");
    }

    @Test
    @Tag("slow")
    @Timeout(value = 20, unit = TimeUnit.MINUTES) // It may wait for other tests' JBang builds.
    void theOneFileAgentIsRecordedOnlyIfItPassesTheCheck() throws Exception {
        Files.writeString(scenario.resolve("check.sh"), "test -f cup");
        List<Player> players = Player.of(scenario.toString(), 1, List.of(), System.getenv());
        provider.replies(Replies.answer("The cup is there."));

        assertThatThrownBy(() -> record(players)).hasMessageContaining("a failed try");

        provider.replies(Replies.bash("cp tea cup"), Replies.answer("Now it is."));
        record(players);
        assertThat(provider.lastRequest().toString()).contains("Use bash, then answer.");
        assertThat(fixture()).contains("\"agent\":\"tiny\"", "cp tea cup");
    }

    @Test
    @Tag("slow")
    @Timeout(value = 20, unit = TimeUnit.MINUTES)
    void day10IsRecordedWithTheHarness() throws Exception {
        assumeTrue(Checkout.around(Path.of("")).hasHarness(), "It comes with day 10");
        provider.replies(Replies.bash("cat tea"), Replies.answer("Sencha."));

        record(Player.of(scenario.toString(), 10, List.of(), System.getenv()));

        assertThat(fixture()).contains("\"agent\":\"harness\"", "sencha 茶");
    }

    @Test
    @Tag("slow")
    void aRecordingMustPlayForEveryPlayer() {
        provider.replies(Replies.answer("Done."));
        assertThatThrownBy(() -> record(List.of(firstDay(), playerOf(AgentProgram.ofCommand("false", scenario)))))
                .hasMessageContaining("does not replay");
        assertThat(scenario.resolve("scenario.json")).hasContent(BEFORE);
    }

    @Test
    @Tag("slow")
    void noStubExpectsAToolsComplaintSinceSystemsWordThemDifferently() throws Exception {
        provider.replies(Replies.bash("cp tea no/cup; mkdir tea; cat tea"), Replies.answer("Done."));
        record();
        assertThat(fixture()).contains("sencha").doesNotContain("cp: ", "mkdir: ");
    }

    @Test
    @Tag("slow")
    void aReplyThatHadToBeCleanedIsNotCalledRecorded() throws Exception {
        provider.repliesWith(request -> request.path("messages").size() == 2
                ? Replies.bash("pwd")
                : Replies.answer(
                        KEY + " org-a1b2c3d4e5f6g7h8i9 " + provider.results().get(0)));
        record();
        assertThat(fixture())
                .contains("\"kind\":\"scripted\"", "[key hidden] org-hidden .")
                .doesNotContain("recorded", "tenday-");
    }

    @Test
    @Tag("slow")
    void aRunThatFailsOrDoesNotReplayReplacesNothing(@TempDir Path outside) throws Exception {
        provider.replies(Replies.status(401, "{\"error\":{\"message\":\"bad key\"}}"));
        assertThatThrownBy(this::record).hasMessageContaining("a failed try");
        Path runs = outside.resolve("runs");
        provider.replies(
                Replies.bash("echo >> " + runs + "; [ $(wc -l < " + runs + ") -lt 3 ] && echo early"),
                Replies.answer("Done."));
        assertThatThrownBy(this::record).hasMessageContaining("does not replay");
        assertThat(scenario.resolve("scenario.json")).hasContent(BEFORE);
        assertThat(scenario.resolve("mappings/old.json")).exists();
    }
}
