package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.chat.ChatReply;
import tenday.days.AgentProgram;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.testing.Machine;
import tenday.testing.TestAgents;
import tenday.text.Json;

/** What the one-file agents promise beyond the stages. Unless a test is about each day, the latest stands for all. */
class TinyAgentTest {
    private static final StageModel MODEL = new StageModel();

    @AfterAll
    static void stopTheModel() {
        MODEL.close();
    }

    private static Checkout checkout() throws IOException {
        return Checkout.around(Path.of(""));
    }

    static IntStream days() throws IOException {
        return IntStream.rangeClosed(1, checkout().days().size());
    }

    /** Each day takes a compilation, so only CI runs those in between. */
    static IntStream daysToRun() throws IOException {
        int last = checkout().days().size();
        return days().filter(day -> day == 1 || day == last || System.getenv("TENDAY_FULL_CHECK") != null);
    }

    private static StageRun runOf(int day) throws Exception {
        return runOf(day, "");
    }

    private static StageRun runOf(int day, String redirection) throws Exception {

        List<String> unguarded =
                List.of("--mode", "auto", "--sandbox", "off").subList(0, day < 6 ? 0 : day < 9 ? 2 : 4);
        var program = new AgentProgram("day " + day, TestAgents.day(day).line() + redirection, List.of());
        return new StageRun(new StageRun.Examined(program, MODEL, Duration.ofSeconds(90), unguarded));
    }

    private static StageRun latestFrom(int day) throws Exception {
        int last = checkout().days().size();
        assumeTrue(last >= day, "It comes with a later day");
        return runOf(last);
    }

    /** The course's tools go by day.json, and read no source. */
    @ParameterizedTest
    @Tag("slow")
    @MethodSource("days")
    void itHasTheOptionsThatItsDayListsAndNoLaterOne(int day) throws Exception {
        Map<String, String> values = Map.of("N", "9", "MODE", "auto", "COMMAND", "true", "KIND", "off");
        List<List<String>> all = Day.of(checkout().days().size()).options().stream()
                .filter(option -> !option.value().isEmpty())
                .map(option -> List.of(option.name(), values.get(option.value())))
                .toList();
        Day today = Day.of(day);
        try (Checker checker = new Checker(Duration.ofSeconds(90))) {
            assertThat(checker.accepted(TestAgents.day(day), all))
                    .isEqualTo(all.stream()
                            .filter(option -> today.option(option.get(0)).isPresent())
                            .toList());
        }
    }

    @Test
    void theFilesStayShortAndStandAlone() throws Exception {
        long before = 0;
        for (int day : days().toArray()) {
            String source = TestAgents.source(checkout(), day);
            long lines = source.lines()
                    .filter(line -> !line.matches("\\s*(|//.*|/?\\*.*|import .*)"))
                    .count();
            assertThat(lines).as("day %d", day).isBetween(before + 1, day == 1 ? 70 : Math.min(600, before + 110));
            assertThat(source.lines().filter(line -> line.matches("//(DEPS|SOURCES|FILES) .*")))
                    .singleElement()
                    .asString()
                    .contains(":jackson-databind:");
            assertThat(Files.readString(checkout().root().resolve("docs/build.md")))
                    .containsPattern("\\| \\[" + day + "]\\S+ \\| " + lines + " \\|");
            assertThat(Files.readString(checkout().root().resolve("README.md")))
                    .containsPattern("\\| \\[" + day + "\\..* \\| " + lines + " \\|");
            before = lines;
        }
    }

    @ParameterizedTest
    @MethodSource("daysToRun")
    void chineseIsIntactInAnyLocaleAndATerminalObeysNoneOfIt(int day) throws Exception {
        try (StageRun stage = runOf(day)) {
            stage.set("LC_ALL", "C");
            Dialogue agent = stage.start();
            assertThat(agent.bash("echo 乌龙茶 | tee tea.txt")).startsWith("乌龙茶\n");
            assertThat(stage.read("tea.txt")).isEqualTo("乌龙茶\n");
            agent.reply(ChatReply.answer("泡好了 🍵\033[2J"));
            agent.expectExit(0, "it has its answer");
            assertThat(agent.process().out()).isEqualTo("泡好了 🍵[2J\n");

            Dialogue noTask = stage.launch();
            noTask.expectExit(2, "there is no task");
            assertThat(noTask.process().err())
                    .startsWith("Usage:")
                    .contains("AGENT_MODEL")
                    .hasLineCount(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void aLostConnectionNamesTheAddressAndShowsNoStackTrace(int day) throws Exception {
        assumeTrue(day <= checkout().days().size());
        try (StageRun stage = runOf(day)) {
            Dialogue agent = day < 4 ? stage.start() : stage.start("--max-retries", "0");
            agent.reply(ChatReply.dropped());
            agent.expectExit(1, "there is no reply");
            assertThat(agent.process().err())
                    .contains("No reply from http://127.0.0.1:")
                    .doesNotContain("\tat ");
        }
    }

    @Test
    void oddFilesAreRefusedAndLeftAlone() throws Exception {
        try (StageRun stage = latestFrom(3)) {
            byte[] gbk = {(byte) 0xB2, (byte) 0xE8, 'x'};
            Files.write(stage.file("gbk.txt"), gbk);
            stage.write("crlf.txt", "one\r\ntwo\r\nthree\r\n");
            Dialogue agent = stage.start();
            assertThat(agent.call("edit_file", "path", "gbk.txt", "old_text", "x", "new_text", "y"))
                    .contains("not UTF-8");
            assertThat(stage.file("gbk.txt")).hasBinaryContent(gbk);
            assertThat(agent.call("read_file", "path", ".")).contains("not an ordinary file");
            assertThat(agent.call("read_file", "path", "crlf.txt", "offset", 2, "limit", 1))
                    .isEqualTo("two\r\n");
            assertThat(agent.call("read_file", "path", "crlf.txt", "offset", 0, "limit", -1))
                    .hasLineCount(3);
            agent.call("edit_file", "path", "crlf.txt", "old_text", "e", "new_text", "E", "replace_all", true);
            assertThat(stage.read("crlf.txt")).isEqualTo("onE\r\ntwo\r\nthrEE\r\n");
            assertThat(agent.call("bash", "command", "yes | head -c 20000000; sleep 600 &"))
                    .hasSizeLessThan(9_000);
            agent.finish();
        }
    }

    @Test
    void whatTheModelHasNotSeenIsNotLost() throws Exception {
        try (StageRun stage = latestFrom(3)) {
            String text = "A line of some length.\n".repeat(600);
            stage.write("long.txt", text);
            Files.write(stage.file("gbk.txt"), new byte[] {(byte) 0xB2, (byte) 0xE8});
            Dialogue agent = stage.start();
            String seen = agent.call("read_file", "path", "long.txt");
            assertThat(agent.call("write_file", "path", "long.txt", "content", "short"))
                    .contains("Too long");
            assertThat(agent.call("write_file", "path", "copy.txt", "content", seen))
                    .contains("has a gap");
            assertThat(agent.call("write_file", "path", "gbk.txt", "content", "x"))
                    .contains("not UTF-8");
            assertThat(agent.call("write_file", "path", "~/notes.txt", "content", "x"))
                    .contains("what ~ means");
            assertThat(stage.read("long.txt")).isEqualTo(text);
            assertThat(List.of(stage.file("copy.txt"), stage.file("~"))).noneMatch(Files::exists);
            agent.finish();
        }
    }

    @ParameterizedTest
    @MethodSource("daysToRun")
    @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs /dev/full")
    void anAnswerThatCannotBeWrittenIsAFailure(int day) throws Exception {
        try (StageRun stage = runOf(day, " >/dev/full")) {
            Dialogue agent = stage.start();
            agent.reply(ChatReply.answer("Done."));
            agent.expectExit(1, "the answer is lost");
        }
    }

    @Test
    void halfACharacterAtTheCutDoesNoHarm() throws Exception {
        try (StageRun stage = latestFrom(2)) {
            stage.write("cups.txt", "x" + "🍵".repeat(9_000) + "x");
            Dialogue agent = stage.start();
            assertThat(agent.call("read_file", "path", "cups.txt")).contains("🍵", "the middle is cut");
            agent.finish();
        }
    }

    @Test
    void retryAfterMayBeADate() throws Exception {
        try (StageRun stage = latestFrom(4)) {
            Dialogue agent = stage.start();
            agent.reply(new ChatReply(
                    429, Map.of("Retry-After", "Fri, 1 Jan 2100 00:00:00 GMT"), Json.object(), "a long wait"));
            agent.expectExit(1, "the wait is too long");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"permission\": {\"deny\": [\"bash(rm *)\"]}}",
                "{\"permissions\": [\"bash(rm *)\"]}",
                "{\"permissions\": {\"deny\": \"bash(rm *)\"}}",
                "{\"permissions\": {\"deny\": [\"rm *\"]}}",
                "{\"permissions\": {\"deny\": [\"bash(rm *)\"], \"deny\": []}}"
            })
    void aMistakeInTheRulesStopsTheStart(String settings) throws Exception {
        try (StageRun stage = latestFrom(6)) {
            stage.write("../home/settings.json", settings);
            Dialogue agent = stage.start();
            agent.expectExit(2, "a guard must not be off in silence");
            assertThat(agent.process().err()).contains("settings.json").doesNotContain("\tat ");
        }
    }

    @Test
    void aDeniedCommandOrFileCannotBeDisguised() throws Exception {
        try (StageRun stage = latestFrom(6)) {
            stage.write(
                    "../home/settings.json",
                    "\uFEFF// Mine\r\n{\"permissions\": {\"deny\": [\"bash(rm:*)\", \"read(./private/**)\",]}}");
            stage.write("notes.txt", "Keep this.");
            stage.write("private/deep/plan.txt", "Monday");
            stage.write(".env", "Monday");
            Machine.link(stage.file("harmless.txt"), stage.file(".env"));
            Dialogue agent = stage.start();
            for (String command : List.of(
                    "/bin/rm notes.txt",
                    "'r'm notes.txt",
                    "r\\m notes.txt",
                    "env rm notes.txt",
                    "env -S'rm notes.txt'",
                    "printf 'r%s notes.txt' m | bash",
                    "x=r; ${x}m notes.txt",
                    "(rm\tnotes.txt)",
                    "cat private/deep/plan.txt",
                    "cat harmless.txt",
                    "cat < .env",
                    "cat .en?",
                    "sort \"private\"/deep/plan.txt")) {
                assertThat(agent.bash(command)).as(command).startsWith("Error: Not run");
            }
            assertThat(agent.call("write_file", "path", ".git/hooks/pre-commit", "content", "x"))
                    .startsWith("Error: Not run");
            assertThat(stage.file("notes.txt")).exists();
            agent.finish();
        }
    }

    @Test
    void inTheSandboxACommandMayReadTheSystemAndAFileToolMayNot() throws Exception {
        try (StageRun stage = latestFrom(9)) {
            var obstacle = new Stages(checkout()).named("9.1").get(0).check().obstacle();
            assumeTrue(obstacle.isEmpty(), obstacle::get);
            Dialogue agent = stage.start("--mode", "auto", "--sandbox", "bwrap");
            assertThat(agent.bash("ls /usr")).contains("bin\n");
            assertThat(agent.call("read_file", "path", "/etc/passwd")).contains("outside the workspace");
            agent.finish();
        }
    }
}
