package tenday.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import tenday.days.Checkout;
import tenday.process.Program;

/** A translated page starts with a fingerprint of each English section that it was made from. */
class TranslationTest {
    private static final Pattern FILLED_BLOCK =
            Pattern.compile("(?ms)^(<!-- (?:code|new|run)[^\n]*)\n(`{3,})\\w*\n(\\$ [^\n]*)?.*?^\\2$");

    final Checkout checkout = Checkout.around(Path.of(""));

    TranslationTest() throws IOException {}

    /** What refresh fills in does not count, since it fills the translation too. Nor does the place of a line break. */
    private static List<String> staleSections(String english, String translated) {
        String madeFrom = translated.lines().findFirst().orElse("");
        return Stream.of(FILLED_BLOCK.matcher(english).replaceAll("$1 $3").split("(?m)^(?=##+ )"))
                .filter(section -> !madeFrom.contains(fingerprintOf(section)))
                .map(section -> section.lines().findFirst().orElseThrow() + " is now " + fingerprintOf(section))
                .toList();
    }

    private static String fingerprintOf(String section) {
        CRC32 sum = new CRC32();
        sum.update(section.replaceAll("\\s+", " ").strip().getBytes(UTF_8));
        return "%08x".formatted(sum.getValue());
    }

    private static List<String> blocksOf(String page) {
        return FILLED_BLOCK.matcher(page).results().map(MatchResult::group).toList();
    }

    @Test
    void allThatALearnerReadsIsTranslatedAndNoSectionIsStale() throws Exception {
        assumeTrue(checkout.hasHarness(), "An early tag has shortened pages");
        for (Path page : Stream.concat(
                        checkout.pages().stream(),
                        Checkout.list(checkout.root().resolve("recorded-fixtures/stages")).stream())
                .filter(file -> checkout.relative(file).matches("(?!docs/(?!glossary)).*\\.md"))
                .toList()) {
            String name = checkout.relative(page);
            String english = Files.readString(page);
            String translated = Files.readString(checkout.root().resolve(Edition.CHINESE + name));
            assertThat(staleSections(english, translated))
                    .as(
                            "Bring these sections of %s%s up to date, and put their fingerprints into its first line",
                            Edition.CHINESE, name)
                    .isEmpty();
            assertThat(blocksOf(translated)).as(name).isEqualTo(blocksOf(english));
            assertThat(english).contains(Edition.CHINESE + name + ")");
            assertThat(translated).contains("../" + name + ")");
        }
    }

    @Test
    void aChangeOfWordsNamesItsSectionAndARefreshDoesNot() {
        String page = "# Tea\n\n## Water\n\nBoil it.\n\n## Pot\n<!-- run -->\n```console\n$ ls\npot\n```\n";
        String madeFrom = String.join(" ", staleSections(page, ""));
        assertThat(staleSections(page.replace("\npot\n", "\ncup\n").replace("Boil it", "Boil\nit"), madeFrom))
                .isEmpty();
        assertThat(staleSections(page.replace("Boil", "Warm"), madeFrom))
                .singleElement()
                .asString()
                .startsWith("## Water is now");
        assertThat(staleSections(page.replace("$ ls", "$ ls -l"), madeFrom))
                .singleElement()
                .asString()
                .startsWith("## Pot is now");
    }

    private String printed(Map<String, String> locale, String... arguments) throws Exception {
        try (CourseProcess course = new CourseProcess(checkout.root(), checkout.root(), locale, arguments)) {
            Program.Ran ran = course.end();
            return ran.out() + ran.err();
        }
    }

    @Test
    void stagesAndHintsComeInTheLanguageOfTheLocaleOrTheOption() throws Exception {
        Map<String, String> chinese = Map.of("LANGUAGE", "", "LC_ALL", "zh_CN.UTF-8");
        assertThat(printed(chinese, "build", "show", "1.1")).contains("关卡 1.1：", "AGENT_BASE_URL");
        assertThat(printed(chinese, "hint", "1.1", "--lang", "en")).contains("Stage 1.1: ");
        assertThat(printed(Map.of("LC_ALL", "C"), "hint", "1.1", "3", "--lang", "zh"))
                .contains("（提示 3/3）", "static");
        assertThat(printed(Map.of(), "hint", "1.1", "--lang", "zh")).contains("hint 1.1 2 --lang zh");
        assertThat(printed(Map.of(), "build", "show", "--lang", "fr")).contains("--lang is en or zh.");
    }
}
