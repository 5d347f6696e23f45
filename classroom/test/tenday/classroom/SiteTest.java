package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tenday.classroom.site.Site;
import tenday.days.Checkout;
import tenday.text.Json;

/** The site, opened from disk in a real browser. */
@Execution(ExecutionMode.SAME_THREAD) // They share one tab.
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class SiteTest {
    private static final boolean WHOLE = System.getenv("TENDAY_FULL_CHECK") != null;
    private static Checkout checkout;
    private static Browser browser;

    @TempDir
    static Path folder;

    @BeforeAll
    @Timeout(value = 20, unit = TimeUnit.MINUTES) // JBang may have to build every day first.
    static void build() throws Exception {
        checkout = Checkout.around(Path.of(""));
        assumeTrue(Files.exists(checkout.root().resolve(".git")), "The site is made from what git tracks");
        Site site = new Site(checkout, folder, line -> {});
        if (WHOLE) {
            site.build();
        } else {
            site.pages();
        }
    }

    @AfterAll
    static void closeTheBrowser() {
        if (browser != null) {
            browser.close();
            assertThat(browser.errors).isEmpty();
        }
    }

    private static void open(String address, int width) throws Exception {
        assumeTrue(Files.exists(folder.resolve(address)), "That day is not in this checkout");
        browser = browser == null ? new Browser() : browser;
        browser.resize(width, 768);
        browser.open(URI.create("about:blank"));
        browser.open(folder.resolve(address));
    }

    private static List<String> lessons() throws IOException {
        return Edition.allPages(checkout).stream()
                .map(checkout::relative)
                .filter(name -> Edition.inEnglish(name).matches("(day|extras/)[^/]+/README.md"))
                .map(name -> name.replace("README.md", "index.html"))
                .toList();
    }

    /** Returns the text of what is found. */
    private static String search(String typed) throws Exception {
        browser.value("document.getElementById('search').value = "
                + Json.object().textNode(typed) + "; searched = false; search().then(() => searched = true); 0");
        browser.until("searched");
        return browser.text("#found li");
    }

    private static List<Path> pages() throws IOException {
        return Checkout.files(folder).stream()
                .filter(file -> file.toString().endsWith(".html"))
                .toList();
    }

    @Test
    void noLinkIsDead() throws Exception {
        for (Path page : pages()) {
            for (MatchResult link : Pattern.compile(
                            "<(?:a|link|img|script) [^>]*(?:href|src)=\"(?!https?:)([^\"#]*)#?([^\"]*)\"")
                    .matcher(Files.readString(page))
                    .results()
                    .toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (WHOLE || !link.group(1).matches("(?!.*docs/)(.*/)?(harness|try)[\\w-]*\\.html")) {
                    assertThat(target).as("%s", page).exists();
                    assertThat(link.group(2).isEmpty()
                                    || Files.readString(target).contains("id=\"" + link.group(2) + "\""))
                            .as("%s in %s", link.group(), page)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void theClassPlansLeadToTheirWalkthroughs() throws Exception {
        assertThat(folder.resolve("docs/instructors.html"))
                .content()
                .contains("/try.html\"><code>try 1 --view", "try-day01-typo.html");
    }

    @Test
    @Tag("slow")
    void aCopyButtonCopiesOnlyWhatRuns() throws Exception {
        open("index.html", 1366);
        browser.value(
                "copied = []; navigator.clipboard.writeText = async text => copied.push(text); document.querySelectorAll('.copy').forEach(button => button.click())");
        assertThat(browser.value("copied").valueStream().map(JsonNode::asText))
                .contains("./jbang day01-raw-loop/Agent.java\nmvn verify", "./jbang day01-raw-loop/Agent.java")
                .noneMatch(text -> text.startsWith("$") || text.contains(" # "));
    }

    @Test
    @Tag("slow")
    void searchWorksFromDiskAndLeadsToTheGlossary() throws Exception {
        open("day01-raw-loop/index.html", 1366);
        assertThat(browser.text(".contents a")).contains("What breaks|The idea");
        assertThat(browser.value("document.querySelector('.term').title").asText())
                .startsWith("A function from text to text");

        browser.press("/");
        browser.type("<img JITTER");
        browser.until("document.querySelector('#found .none') != null");
        browser.value("document.getElementById('search').select()");
        browser.type("JITTER random change");
        browser.until("document.querySelector('#found a') != null");
        browser.press("Enter");
        browser.until("location.hash == '#term-jitter' && document.readyState == 'complete'");
        assertThat(browser.shows("tr:target")).isTrue();
    }

    @Test
    @Tag("slow")
    void onAPhoneDiagramsCanBeReadAndTheMenuIsAtHand() throws Exception {
        SoftAssertions softly = new SoftAssertions();
        for (String lesson : lessons()) {
            open(lesson, 390);
            browser.until("[...document.querySelectorAll('.mermaid')].every(diagram => diagram.dataset.drawn)");
            softly.assertThat(browser.value(
                                    "[...document.querySelectorAll('.mermaid svg')].map(svg => svg.getScreenCTM().a * parseFloat(getComputedStyle(svg).fontSize))")
                            .valueStream())
                    .as("The size of the labels in %s", lesson)
                    .isNotEmpty()
                    .allMatch(size -> size.asDouble() >= 12);
            softly.assertThat(browser.value(
                                    "Math.max(document.documentElement.scrollWidth, ...[...document.querySelectorAll('.mermaid svg')].map(svg => svg.getBoundingClientRect().right))")
                            .asInt())
                    .as(lesson)
                    .isLessThanOrEqualTo(390);
            softly.assertThat(browser.value("""
                    document.querySelectorAll('details').forEach(folded => folded.open = true);
                    [...document.querySelectorAll('.copy')].filter(button => {
                      button.scrollIntoView({block: 'center'});
                      const box = button.getBoundingClientRect();
                      return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) != button;
                    }).length""").asInt())
                    .as("Copy buttons that lie under something in %s", lesson)
                    .isZero();
            softly.assertThat(browser.value(
                                    "[...document.querySelectorAll('pre:has(.prompt)')].map(block => getComputedStyle(block).whiteSpace)")
                            .valueStream()
                            .map(JsonNode::asText))
                    .as("A table in the output of a command must not wrap")
                    .containsOnly("pre");
        }
        softly.assertAll();
        browser.value("scrollTo(0, 3000)");
        assertThat(browser.shows("#menu")).isTrue();
        browser.value("document.getElementById('menu').click()");
        assertThat(browser.shows("nav [aria-current]")).isTrue();
    }

    @Test
    @Tag("slow")
    void aDiffPageOpensWithTheOneFileAgentAndCutsNothingOff() throws Exception {
        open("day02-tools/diff.html", 1366);
        browser.value("document.querySelectorAll('details').forEach(file => file.open = true)");

        assertThat(browser.text("main h2")).startsWith("TinyAgent.java|The stages");
        assertThat(browser.text("#tiny + pre .hljs-addition")).contains("String edit(Call call)");
        assertThat(browser.value(
                                "[...document.querySelectorAll('pre')].some(code => code.scrollWidth > code.clientWidth)")
                        .asBoolean())
                .isFalse();
        assertThat(folder.resolve("day02-tools/stages.html")).content().contains("Stage 2.3: Edit a file", "Hint 2");
    }

    @Test
    @Tag("slow")
    void theLadderNamesEachDayAndWhatItBuysAndFitsAPhone() throws Exception {
        open("ladder.html", 1366);
        assertThat(browser.text(".rows li").split("\\|", -1))
                .hasSameSizeAs(browser.text(".ladder tbody a").split("\\|", -1))
                .allMatch(row -> row.matches("[a-z ]+\\. [A-Z].{20,}"));
        assertThat(browser.value("[...document.querySelectorAll('#day-4 + ul + .buttons a')].map(link => link.href)")
                        .toString())
                .contains("breaker/diff.html", "breaker/stages.html");
        assertThat(folder.resolve("day04-circuit-breaker/diff.html"))
                .content()
                .contains("ladder.html#day-4", "stages.html");
        assertThat(folder.resolve("day04-circuit-breaker/stages.html"))
                .content()
                .contains("ladder.html#day-4", "diff.html");
        assertThat(browser.text(".ladder thead a")).contains("subagents7");

        open("index.html", 390);
        assertThat(browser.text(".ladder tfoot td")).startsWith("3|4|7|11|");
        assertThat(browser.value("document.querySelector('.ladder').getBoundingClientRect().right")
                        .asInt())
                .isLessThanOrEqualTo(390);
    }

    @Test
    void aCommandThatHasAPartToFillInHasNoCopyButton() throws Exception {
        for (Path page : checkout.pages()) {
            Path html = folder.resolve(
                    checkout.relative(page).replace("README.md", "index.md").replace(".md", ".html"));
            assertThat(Pattern.compile("data-copy=\"([^\"]*)\"")
                            .matcher(Files.readString(html))
                            .results()
                            .map(block -> block.group(1)))
                    .as("%s", page)
                    .noneMatch(Pattern.compile(
                                    "(?m)=\\.\\.\\.|/path/to|/some/|dayNN|\\b(URL|COMMAND|DIR|NAME)(-| |$)(?<!_URL |_URL)")
                            .asPredicate());
        }
    }

    @Test
    @Tag("slow")
    void searchTakesWordsAsPeopleTypeThemAndGivesNoAnswerAway() throws Exception {
        open("day07-subagents/index.html", 390);
        assertThat(browser.value(
                                "document.getElementById('search').value = 'loop'; search(); document.querySelector('#found:not([hidden])').textContent")
                        .asText())
                .startsWith("Loading");
        assertThat(search("\"prompt injection\"")).containsIgnoringCase("prompt injection");
        assertThat(search("\"injection prompt\"")).startsWith("No page");
        assertThat(search("injections")).containsIgnoringCase("injection");
        assertThat(search("sub-agent")).containsIgnoringCase("subagent");
        assertThat(search("read-only")).contains("read-only");
        assertThat(search("what is compaction?")).containsSubsequence("Day 5", "Compaction");
        assertThat(search("bubblew")).containsIgnoringCase("bubblewrap");
        assertThat(folder.resolve("search-index.js"))
                .content()
                .contains("Who gets the next request?")
                .doesNotContain(
                        "The two steps were shared", "as it stands at the end of the lesson", "List what is harmless");

        browser.value("document.getElementById('menu').click()");
        search("subagent keeps the parent's conversation short");
        browser.value("document.querySelector('#found a[href*=\"day07-subagents/index.html#\"]').click()");
        browser.until("location.hash != ''");
        assertThat(browser.shows("nav") || browser.shows("#found")).isFalse();
    }

    @Test
    @Tag("slow")
    void theSwitchLeadsToAPagesTwinWhoseSearchFindsChineseWords() throws Exception {
        open("day05-context-compaction/stages.html", 390);
        assertThat(search("压缩")).startsWith("No page");
        browser.value("document.getElementById('language').click()");
        browser.until(
                "location.pathname.endsWith('zh/day05-context-compaction/stages.html') && document.readyState == 'complete'");
        assertThat(browser.text("h1")).isEqualTo("第 5 天的关卡");
        assertThat(browser.value("document.documentElement.scrollWidth").asInt())
                .isLessThanOrEqualTo(390);
        assertThat(search("提示词注入")).contains("注入");
        assertThat(search("什么是沙箱？")).contains("第 9 天");
        assertThat(search("子Agent 预算")).contains("第 7 天");
        assertThat(search("Seatbelt")).as("The reference is only in English").contains("The sandbox");
    }

    @Test
    void noBoldMarkIsLeftInTheChinese() throws Exception {
        for (Path page : Checkout.files(folder.resolve("translations"))) {
            assertThat(Files.readString(page).replaceAll("(?s)<code.*?</code>", ""))
                    .as("%s", page)
                    .doesNotContain("**");
        }
    }
}
