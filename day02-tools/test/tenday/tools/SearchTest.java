package tenday.tools;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tenday.testing.AgentTest;

class SearchTest extends AgentTest {
    private String search(String pattern) throws Exception {
        return agent.result("search", Map.of("pattern", pattern));
    }

    @Test
    void skipsBinariesPipesAndLinksAndFiltersByGlob() throws Exception {
        write("src/a/A.java", "one\nhit\r\n");
        write("src/b.kt", "hit");
        write("c.txt", "hit");
        sh("mkfifo fifo; printf 'hit\\0' > binary; ln -s . loop");

        assertThat(search("hit$")).isEqualTo("c.txt:1:hit\nsrc/a/A.java:2:hit\nsrc/b.kt:1:hit");
        assertThat(agent.result("search", Map.of("pattern", "hit", "glob", "src/**/*.{java,kt}")))
                .isEqualTo("src/a/A.java:2:hit\nsrc/b.kt:1:hit");
        assertThat(agent.result("search", Map.of("pattern", "hit", "path", "src", "glob", "a/*.java")))
                .isEqualTo("src/a/A.java:2:hit");
        assertThat(agent.result("search", Map.of("pattern", "hit", "glob", "*.java,*.kt")))
                .startsWith("[no file was searched");
        assertThat(agent.result("search", Map.of("pattern", "hit", "offset", 9)))
                .contains("only 3 matches");
        assertThat(agent.result("search", Map.of("pattern", "hit", "path", "src/*.kt")))
                .contains("as glob instead");
        assertThat(search("miss")).isEqualTo("[no matches]");
    }

    @Test
    void pagesThroughManyMatches() throws Exception {
        write("f", "hit\n".repeat(62));

        assertThat(search("hit")).hasLineCount(61).endsWith("offset=61]");
        assertThat(agent.result("search", Map.of("pattern", "hit", "offset", 61)))
                .isEqualTo("f:61:hit\nf:62:hit");
    }

    @Test
    void ignoresWhatGitIgnores() throws Exception {
        assumeTrue(sh("command -v git || true").contains("git"), "git is not installed");
        List<String> names = List.of(
                "a.log",
                "keep.log",
                "b1.txt",
                "bx.txt",
                "#c",
                "{d}",
                "e f",
                "top",
                "build/x",
                "out",
                "doc/g.md",
                "doc/h/g.md");
        List<String> rules = List.of(
                "*.log",
                "!keep.log",
                "b[0-9].txt",
                "b[!0-9].txt",
                "\\#c",
                "#c",
                "{d}",
                "e f  ",
                "/top",
                "build/",
                "out/",
                "doc/*.md",
                "doc/**",
                "**/h",
                "doc/**/g.md",
                "!doc/",
                "!*.md",
                "sub/top",
                "???",
                "*",
                "!*/",
                "[");
        for (String name : names) {
            write(name, "hit");
            write("sub/" + name, "hit");
        }
        sh("git init -q .");
        Random random = new Random(2);
        for (int round = 0; round < 30; round++) {
            for (String file : List.of(".gitignore", "sub/.gitignore", ".git/info/exclude")) {
                write(
                        file,
                        random.ints(3, 0, rules.size())
                                .mapToObj(rules::get)
                                .collect(joining(round % 2 == 0 ? "\n" : "\r\n")));
            }
            String path = round % 3 == 0 && sh("git check-ignore sub || true").isEmpty() ? "sub" : ".";
            List<String> byGit = sh("git -c core.excludesFile= ls-files -o --exclude-standard " + path)
                    .lines()
                    .filter(name -> !name.endsWith(".gitignore"))
                    .toList();

            String found = agent.result("search", Map.of("pattern", "^hit$", "path", path));

            assertThat(found.replaceFirst("^\\[no .*", "").replace(":1:hit", "").lines())
                    .as("round " + round)
                    .containsExactlyInAnyOrderElementsOf(byGit);
        }
    }

    @Test
    void noPatternMakesItHang() throws Exception {
        write("f", "a".repeat(50_000) + "!\n");

        assertThat(search("^(a+)+$")).isEqualTo("[no matches]");
        assertThat(search("(?i)\\p{Cyrillic}|[а-я]")).isEqualTo("[no matches]");
        assertThat(search("((a{999}){999}){999}")).contains("too many counted repeats");
        assertThat(search("(?i)\u1C80")).contains("Leave it out");
        assertThat(search("(?i)[a-茶]")).contains("Leave it out");
        assertThat(search("*.java")).contains("not a file name");
        assertThat(search("foo(")).contains("not valid", "Put \\ before");
    }
}
