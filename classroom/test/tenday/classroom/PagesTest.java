package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tenday.classroom.site.Site;
import tenday.classroom.view.Runs;
import tenday.classroom.view.Walkthrough;
import tenday.replay.Replay;
import tenday.text.Json;

/** The walkthrough and the site, in a real browser. */
@Execution(ExecutionMode.SAME_THREAD) // They share one tab.
@Timeout(value = 20, unit = TimeUnit.MINUTES) // JBang may have to build every day first.
class PagesTest {
    private static final String START =
            "{\"type\":\"start\",\"format\":\"tenday-trace\",\"version\":1,\"model\":\"m\"}\n";
    private static Browser browser;

    final Checkout checkout = Checkout.around(Path.of(""));

    @TempDir
    Path folder;

    PagesTest() throws IOException {}

    private void open(Path page) throws Exception {
        browser = browser == null ? new Browser() : browser;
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
        showDay(1, "day01/typo", false);
        browser.press("p", "ArrowRight");
        assertThat(browser.text("main")).contains("What will the model do?").doesNotContain("javaa");
        browser.press("ArrowRight");
        assertThat(browser.text("article")).contains("The model calls bash", "javaa");
        browser.press("ArrowRight");
        assertThat(browser.text(".here")).isEqualTo("tool");
        browser.press("ArrowRight");
        assertThat(browser.text(".fresh")).contains("command not found").doesNotContain("tell me the total");
        browser.press("End");
        assertThat(browser.text("article")).contains("Done", "5050");
    }

    @Test
    void theRequestThatIsShownIsTheOneThatWasSent() throws Exception {
        assumeTrue(checkout.days().size() >= 3, "That day is not in this checkout");
        Path trace = folder.resolve("trace");
        try (Replay replay = Replay.start("day03/stumble")) {
            new Program(
                            replay.workspace(),
                            List.of(
                                    Program.java(),
                                    "-cp",
                                    checkout.classPath(checkout.day("3")),
                                    "Agent",
                                    "--trace",
                                    trace.toString(),
                                    replay.scenario().task()))
                    .withoutSettings()
                    .with(Map.of(
                            "AGENT_BASE_URL",
                            replay.baseUrl(),
                            "AGENT_MODEL",
                            "m",
                            "AGENT_HOME",
                            replay.home().toString()))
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
    @EnabledIfEnvironmentVariable(named = "TENDAY_FULL_CHECK", matches = ".*")
    void compactionIsShownBeforeAndAfterBesideTheDayThatFails() throws Exception {
        showDay(5, "day05/long-audit", true);
        browser.press("e", "ArrowRight");
        assertThat(browser.text("h3")).contains("Before", "After");
        assertThat(browser.text(".gone")).isNotEmpty();
        browser.press("End");
        assertThat(browser.text("h2")).isEqualTo("Stopped: provider_error|Done");
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "TENDAY_FULL_CHECK", matches = ".*")
    void retriesRefusalsAndSubagentsAreAllOnTheWay() throws Exception {
        showDay(10, "day10/daily-work", false);
        StringBuilder headlines = new StringBuilder();
        while (!browser.text("h2").equals("Done")) {
            browser.press("ArrowRight");
            headlines.append(browser.text("h2")).append('\n');
        }
        assertThat(headlines)
                .containsSubsequence(
                        "Subagent 3 · The model calls search", "tried again", "gate refuses", "is checked");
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
        assertThatThrownBy(new Site(checkout, folder, line -> {})::pages).hasMessageContaining("already holds");
    }

    @Test
    void theSiteHasNoDeadLinkAndDrawsItsDiagramsWithoutANetwork() throws Exception {
        Site site = new Site(checkout, folder, line -> {});
        boolean whole = System.getenv("TENDAY_FULL_CHECK") != null;
        if (whole) {
            site.build();
        } else {
            site.pages();
        }
        for (Path page : Checkout.files(folder).stream()
                .filter(file -> file.toString().endsWith(".html"))
                .toList()) {
            for (MatchResult link : Pattern.compile(
                            "<(?:a|link|img|script) [^>]*(?:href|src)=\"(?!https?:)([^\"#]*)#?([^\"]*)\"")
                    .matcher(Files.readString(page))
                    .results()
                    .toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (whole || !link.group(1).matches("(walkthrough|side-by-side)\\.html")) {
                    assertThat(target).as("%s", page).exists();
                    assertThat(link.group(2).isEmpty()
                                    || Files.readString(target).contains("id=\"" + link.group(2) + "\""))
                            .as("%s in %s", link.group(), page)
                            .isTrue();
                }
            }
        }
        for (Path day : whole ? checkout.days() : checkout.days().subList(0, 1)) {
            open(folder.resolve(Checkout.name(day)).resolve("index.html"));
            browser.until("location.pathname.includes('" + Checkout.name(day)
                    + "') && document.querySelector('.mermaid svg .node') != null");
            assertThat(browser.text(".keyword")).isNotEmpty();
        }
        if (checkout.days().size() >= 8) {
            open(folder.resolve("ladder.html"));
            browser.until("location.pathname.endsWith('ladder.html') && document.querySelector('main p') != null");
            assertThat(browser.text(".ladder tr:last-child td:nth-of-type(4)")).isEqualTo("10");
        }
    }
}
