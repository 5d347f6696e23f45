package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tenday.classroom.site.Site;
import tenday.classroom.view.Runs;
import tenday.classroom.view.Walkthrough;
import tenday.days.Checkout;
import tenday.days.Day;
import tenday.replay.Replay;
import tenday.text.Json;

/** The walkthrough, in a real browser. */
@Execution(ExecutionMode.SAME_THREAD) // They share one tab.
@Timeout(value = 20, unit = TimeUnit.MINUTES) // JBang may have to build every day first.
@Tag("slow")
class PagesTest {
    private static final String START =
            "{\"type\":\"start\",\"format\":\"tenday-trace\",\"version\":1,\"model\":\"m\"}\n";
    private static Browser browser;
    private static List<Runs.Run> typo;

    final Checkout checkout = Checkout.around(Path.of(""));

    @TempDir
    Path folder;

    PagesTest() throws IOException {}

    private void open(Path page) throws Exception {
        browser = browser == null ? new Browser() : browser;
        browser.resize(1366, 768);
        browser.open(page);
    }

    private void show(List<Runs.Run> runs) throws Exception {
        Path page = folder.resolve(UUID.randomUUID() + ".html");
        Walkthrough.write(page, runs, checkout, warning -> {});
        open(page);
    }

    private void showDay(int day, String scenario, boolean withYesterday) throws Exception {
        assumeTrue(checkout.days().size() >= day, "That day is not in this checkout");
        show(new Runs(checkout).named(List.of("" + day), scenario, withYesterday));
    }

    /** Several tests step through the same run, which takes seconds to play. */
    private void showTypo() throws Exception {
        typo = typo == null ? new Runs(checkout).named(List.of("1"), "day01/typo", false) : typo;
        show(typo);
    }

    @AfterEach
    void noPageHadAnError() {
        assertThat(browser == null ? List.<String>of() : browser.errors).isEmpty();
    }

    @AfterAll
    static void closeTheBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void keysStepThroughTheFirstDayAndPredictHidesTheModelsMove() throws Exception {
        showTypo();
        browser.press("p", "ArrowRight");
        assertThat(browser.text("main")).contains("What will the model do?").doesNotContain("javaa");
        browser.press("ArrowRight");
        assertThat(browser.text("article")).contains("The model calls bash", "javaa");
        browser.press("ArrowRight");
        assertThat(browser.text(".here")).isEqualTo("tool");
        browser.press("ArrowRight");
        assertThat(browser.text(".fresh")).contains("command not found").doesNotContain("tell me the total");
        browser.press("p", "End");
        assertThat(browser.text("article")).contains("Done", "5050");
    }

    @Test
    void whilePredictingTheConversationStaysAndNothingTellsWhatComes() throws Exception {
        showTypo();
        browser.press("p", "ArrowRight", "ArrowRight", "e", "e", "End");

        assertThat(browser.text("article"))
                .contains("What will the model do?", "tell me the total", "command not found");
        assertThat(browser.text("main")).doesNotContain("5050", "java Total");
        assertThat(browser.shows(".body > .fresh") && browser.shows(".card.user pre"))
                .isTrue();
        assertThat(browser.text("#place")).isEqualTo("5");
        assertThat(browser.shows("#slider")).isFalse();
        browser.reload();
        assertThat(browser.text("h2")).isEqualTo("What will the model do?");
    }

    @Test
    void aFrameHasAnAddressShowsWhatIsNewAndKnowsItsOwnSize() throws Exception {
        showTypo();
        browser.press("j", "ArrowRight", "ArrowRight", "ArrowRight");
        browser.reload();

        assertThat(browser.value("location.hash").asText()).isEqualTo("#4-json");
        assertThat(browser.text(".fresh")).contains("tool_call_id", "command not found");
        assertThat(browser.shows(".fresh")).isTrue();
        assertThat(browser.value("document.title").asText()).contains("TinyAgent.java on day01/typo");
        assertThat(Path.of(URI.create(
                        browser.value("document.getElementById('lesson').href").asText())))
                .isEqualTo(checkout.day("1").resolve("README.md"));
        String size = browser.text("b.context");
        browser.press("ArrowRight");
        assertThat(browser.text(".aside")).startsWith(size + " tokens in");
    }

    private static String lines(String lines) {
        return START + lines.replace('\'', '"');
    }

    @Test
    void aRepeatedStepIsNewAndTheKeyboardStillScrollsAfterAnUnfolding() throws Exception {
        String call = "'role':'assistant','calls':[{'id':'1','name':'bash','arguments':'{}'}]";
        String cut = "'role':'tool','call_id':'1','text':'" + "cut\\n".repeat(99) + "'";
        show(List.of(new Runs.Run("t", lines("""
                {'type':'message','role':'user','text':'task'}
                {'type':'message',%1$s}
                {'type':'message',%2$s}
                {'type':'request','step':1}
                {'type':'reply'}
                {'type':'message',%1$s}
                {'type':'message','role':'tool','call_id':'1','text':'whole'}
                {'type':'rewrite','messages':[{'role':'user','text':'task'},{%1$s},{%2$s}]}
                {'type':'request','step':2}
                {'type':'end','stop':'done'}""".formatted(call, cut)))));
        browser.press("End", "ArrowLeft");
        assertThat(browser.text("h2")).isEqualTo("Step 2: 3 messages sent, 2 new");

        browser.value("document.querySelector('.card.user summary').focus()");
        browser.press("Enter", "ArrowLeft", "ArrowRight");
        int before = browser.value("document.activeElement.scrollTop").asInt();
        browser.press("ArrowDown");
        assertThat(browser.value("document.activeElement.tagName").asText()).isEqualTo("ARTICLE");
        assertThat(browser.value("document.activeElement.scrollTop").asInt()).isGreaterThan(before);
    }

    @Test
    void eachLabelNamesWhoActed() throws Exception {
        show(List.of(new Runs.Run("t", lines("""
                {'type':'request','step':1}
                {'type':'reply','usage':{'input_tokens':900}}
                {'type':'message','role':'user','text':'job','inside':'call_3','agent':'sub 3'}
                {'type':'request','step':1,'inside':'call_3','agent':'sub 3'}
                {'type':'reply','usage':{'input_tokens':70},'inside':'call_3','agent':'sub 3'}
                {'type':'notice','kind':'refused','text':'no'}
                {'type':'message','role':'tool','failed':true,'text':'Error'}
                {'type':'message','role':'tool','failed':true,'text':'Error'}
                {'type':'end','stop':'done'}"""))));
        browser.press("ArrowRight");
        assertThat(browser.text("h2, .fresh b, b.context"))
                .isEqualTo("70|Subagent · Step 1: 1 message sent, 1 new|parent · new");
        browser.press("ArrowRight", "ArrowRight");
        assertThat(browser.text(".here, b.context, .failed b")).isEqualTo("gate|900|gate");
        browser.press("ArrowRight");
        assertThat(browser.text(".here")).isEqualTo("tool");
    }

    @ParameterizedTest
    @CsvSource({"2, sign.txt says", "4, 429", "10, AGENTS.md asks for cents"})
    void yesterdayIsShownOnTheScenarioThatItFails(int day, String why) throws Exception {
        showDay(day, null, true);
        browser.press("End");
        assertThat(browser.text(".run:first-child article")).contains(why);
        assertThat(browser.text("#data")).doesNotContain("Check AGENT_MODEL", "Request was not matched");
    }

    @Test
    void theRequestThatIsShownIsTheOneThatWasSent() throws Exception {
        assumeTrue(checkout.hasHarness(), "That day is not in this checkout");
        Path trace = folder.resolve("trace");
        try (Replay replay = Replay.start("day10/stumble")) {
            List<String> arguments = List.of(
                    "--trace",
                    trace.toString(),
                    "--no-stream",
                    "--mode=accept-edits",
                    replay.scenario().task());
            checkout.harness()
                    .in(replay.workspace(), arguments, replay.settings())
                    .output();
            show(new Runs(checkout).named(List.of(trace.toString()), null, false));
            JsonNode shown = browser.value(
                    "runs[0].frames.filter(frame => frame.kind == 'request').map(frame => requestOf(runs[0], frame))");
            assertThat(shown.valueStream().toList())
                    .isNotEmpty()
                    .isEqualTo(replay.exchanges().stream()
                            .map(Replay.Exchange::request)
                            .toList());
        }
    }

    @Test
    void compactionIsShownBeforeAndAfterBesideTheDayThatFails() throws Exception {
        assumeTrue(checkout.hasHarness(), "That day is not in this checkout");
        Runs runs = new Runs(checkout);
        show(List.of(runs.play(4, "day05/sales"), runs.play(Day.OF_THE_HARNESS, "day05/sales")));
        browser.press("e", "e"); // The first notice names the profile.
        String after = browser.text(".run + .run .card.note").replaceFirst("(?s).* down to ([\\d,]+)\\..*", "$1");
        assertThat(browser.text("b.context")).endsWith("|≈" + after).doesNotStartWith("≈" + after);
        assertThat(browser.value("document.querySelectorAll('line.window').length")
                        .asInt())
                .isEqualTo(2);
        browser.press("ArrowRight");
        assertThat(browser.text("h3")).contains("Before", "After");
        assertThat(browser.text(".gone")).isNotEmpty();
        browser.press("End");
        assertThat(browser.text("h2")).isEqualTo("Stopped: exit code 1|Done");
    }

    @Test
    void retriesRefusalsAndSubagentsAreAllOnTheWay() throws Exception {
        showDay(10, "day10/daily-work", false);
        StringBuilder headlines = new StringBuilder();
        while (!browser.text("h2").equals("Done")) {
            browser.press("ArrowRight");
            headlines.append(browser.text("h2")).append('\n');
        }
        assertThat(headlines)
                .containsSubsequence("Subagent · The model calls search", "tried again", "gate refuses", "is checked");
    }

    @Test
    void twoThousandStepsOfHostileTextStaySmallAndStayText() throws Exception {
        String hostile = "</script><img src=x onerror=\"window.pwned=1\"><!-- {{data}} $1";
        StringBuilder trace = new StringBuilder(START);
        for (int step = 1; step <= 2_000; step++) {
            trace.append(Json.object()
                            .put("type", "message")
                            .put("role", hostile)
                            .put("text", hostile + step))
                    .append("\n{\"type\":\"request\",\"step\":" + step + "}\n");
        }
        show(List.of(new Runs.Run(hostile, trace + "{\"torn")));
        browser.press("End", "ArrowLeft");
        assertThat(browser.text(".fresh")).contains(hostile + 2_000);
        assertThat(browser.text("h1")).isEqualTo(hostile);
        assertThat(browser.value("[window.pwned, document.images.length]").toString())
                .isEqualTo("[null,0]");
        assertThat(browser.value("document.querySelectorAll('*').length").asInt())
                .isLessThan(300);
        assertThat(Files.size(Checkout.list(folder).get(0))).isLessThan(4L * trace.length());
    }

    @Test
    void whatIsNoTraceIsRefusedAndNoOtherFileIsReplaced() throws Exception {
        assertThatThrownBy(() -> show(List.of(new Runs.Run("notes", "hello")))).hasMessageContaining("not a trace");
        assertThatThrownBy(() -> show(List.of(new Runs.Run("t", START + "oops\n{}"))))
                .hasMessageContaining("line 2");
        Path mine = Files.writeString(folder.resolve("mine.html"), "mine");
        assertThatThrownBy(() -> Walkthrough.write(mine, List.of(new Runs.Run("t", START)), checkout, warning -> {}))
                .hasMessageContaining("not a walkthrough");
        assertThatThrownBy(() -> new Site(checkout, folder, line -> {}).pages()).hasMessageContaining("already holds");
    }

    @ParameterizedTest
    @CsvSource({"6, The gate tells the model no", "7, Subagent · Step 1"})
    void theNextEventIsTheDaysIdea(int day, String headline) throws Exception {
        showDay(day, null, false);
        browser.press("e");
        assertThat(browser.text("h2")).startsWith(headline);
    }

    @Test
    void theChartShowsThePeakThatSetsOffACompaction() throws Exception {
        showDay(5, null, false);
        JsonNode sizes = browser.value("""
                (frames => [frames.findLast(frame => frame.kind == 'request'), frames.at(-1)].map(frame => frame.context))
                (runs[0].frames.slice(0, runs[0].frames.findIndex(frame => frame.kind == 'rewrite')))""");
        assertThat(sizes.get(1).asInt()).isGreaterThan(sizes.get(0).asInt());
        browser.press("e");
        assertThat(browser.text("b.context"))
                .isEqualTo(String.format(Locale.ROOT, "≈%,d", sizes.get(1).asInt()));
    }

    @ParameterizedTest
    @CsvSource({"1366, true", "390, true", "1366, false"})
    void inARewriteAFoldedCardCanBeReadAndWhatStaysIsShownOnce(int width, boolean withYesterday) throws Exception {
        showDay(5, null, withYesterday);
        browser.resize(width, 768);
        browser.press("e", "e");
        assertThat(browser.text(".sides .both b")).isEqualTo("system|model|result");
        assertThat(browser.value(
                                "Math.min(...[...document.querySelectorAll('.sides summary')].map(line => line.clientWidth / parseFloat(getComputedStyle(line).fontSize)))")
                        .asInt())
                .as("The width of the narrowest card, in ems")
                .isGreaterThanOrEqualTo(18);
        assertThat(browser.value("document.documentElement.scrollWidth").asInt())
                .isLessThanOrEqualTo(width);
    }

    @Test
    void sideBySideARetryDoesNotPutTheRepliesOutOfStep() throws Exception {
        String step =
                "{'type':'request','step':1}\n%s{'type':'message','role':'assistant','text':'Hi'}\n{'type':'end','stop':'done'}";
        show(List.of(
                new Runs.Run("a", lines(step.formatted(""))),
                new Runs.Run("b", lines(step.formatted("{'type':'notice','kind':'retry'}\n")))));
        browser.press("ArrowRight", "ArrowRight");
        assertThat(browser.text("h2")).isEqualTo("The model answers|The model answers");
    }
}
