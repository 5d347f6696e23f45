package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tenday.days.Checkout;

@Timeout(value = 20, unit = TimeUnit.MINUTES)
class LessonsTest {
    static final String FIX = "%s has drifted. Run: ./jbang classroom/Course.java refresh";

    @TempDir
    Path folder;

    @Test
    void theCodeInEveryPageIsTheSource() throws Exception {
        for (Path page : Edition.allPages(Checkout.around(Path.of("")))) {
            assertThat(Files.readString(page)).as(FIX, page).isEqualTo(Lessons.refreshed(page, Map.of()));
        }
    }

    @Test
    void everyLineThatADayAddsIsInItsLesson() throws Exception {
        List<String> before = List.of();
        for (Path day : Checkout.around(Path.of("")).days()) {
            String lesson = Files.readString(day.resolve("README.md"));
            List<String> named = Pattern.compile("<!-- new: (.*) -->")
                    .matcher(lesson)
                    .results()
                    .flatMap(marker -> Stream.of(marker.group(1).split(" ")))
                    .toList();
            assertThat(named).as("The markers of %s", day).doesNotHaveDuplicates();
            assertThat(named.stream().map(LessonsTest::outermost).distinct())
                    .as("The markers of %s", day)
                    .containsExactlyInAnyOrderElementsOf(NewCode.of(day).changedMembers().stream()
                            .map(LessonsTest::outermost)
                            .collect(Collectors.toSet()));
            // Again line by line, since a type may be shown in parts.
            List<String> now = Files.readAllLines(day.resolve("TinyAgent.java"));
            List<String> shown = lesson.lines()
                    .map(line -> line.replaceFirst("^\\+", "").strip())
                    .toList();
            Set<String> old = before.stream().map(String::strip).collect(Collectors.toSet());
            assertThat(now.stream().map(String::strip).filter(line -> !old.contains(line)))
                    .as("%s", day)
                    .isSubsetOf(shown);

            int number = Checkout.number(day);
            assertThat(lesson)
                    .contains(
                            "Course.java build " + number,
                            "Course.java try " + number + (number > 1 ? " --yesterday" : ""));
            before = now;
        }
    }

    private static String outermost(String member) {
        return member.replaceFirst("\\..*", "");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "The lessons show what Linux's tools print")
    @Tag("slow")
    void theOutputInEveryPageIsWhatItsCommandPrints() throws Exception {
        Checkout checkout = Checkout.around(Path.of(""));
        for (var page : new Lessons(checkout, true)
                .refreshed(Edition.allPages(checkout))
                .entrySet()) {
            assertThat(Files.readString(page.getKey())).as(FIX, page.getKey()).isEqualTo(page.getValue());
        }
    }

    @Test
    void staleBlocksAreRewrittenAndTheProseIsKept() throws Exception {
        Files.writeString(
                folder.resolve("A.java"),
                "import x;\n\nclass A {\n    // Why.\n    void b() {\n        c();\n    }\n\n    void c() {\n    }\n}\n");
        String page = "Prose.\n<!-- code: A.java b -->\n```java\n%s```\n<!-- run -->\n```console\n$ echo new\n%s```\n";
        Path file = Files.writeString(folder.resolve("page.md"), page.formatted("", "old\n"));

        assertThat(new Lessons(new Checkout(folder), false).refreshed(List.of(file)))
                .containsEntry(file, page.formatted("// Why.\nvoid b() {\n    c();\n}\n", "new\n"));
    }

    @Test
    void aFenceInTheOutputDoesNotEndItsBlock() throws Exception {
        Path file = Files.writeString(folder.resolve("page.md"), "<!-- run -->\n```console\n$ ask\n```\nProse.\n");
        String expected = "<!-- run -->\n````console\n$ ask\n```\nhi\n````\nProse.\n";

        for (int round = 0; round < 2; round++) {
            Files.writeString(file, Lessons.refreshed(file, Map.of("ask", "```\nhi\n")));
            assertThat(file).hasContent(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<!-- run -->\n\n```\n$ ls\n```",
                "<!-- run -->\n```\nls\n```",
                "<!-- code: Gone.java -->\n```\n```",
                "<!-- code: page.md gone -->\n```\n```"
            })
    void aMarkerThatLeadsNowhereIsAnError(String page) throws Exception {
        Path file = Files.writeString(folder.resolve("page.md"), page);

        assertThatThrownBy(() -> Lessons.refreshed(file, Map.of()))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(folder.toString());
    }
}
