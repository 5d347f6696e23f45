package tenday.tools;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tenday.testing.Machine;
import tenday.testing.UnguardedTest;

class SearchTest extends UnguardedTest {
    private String search(String pattern) throws Exception {
        return agent.result("search", Map.of("pattern", pattern));
    }

    @Test
    void skipsBinariesPipesAndLinksAndFiltersByGlob() throws Exception {
        write("src/a/A.java", "one\nhit\r\n");
        write("src/b.kt", "hit");
        write("c.txt", "hit");
        write("binary", "hit\0");
        sh((Machine.WINDOWS ? "" : "mkfifo fifo;") + (Machine.HAS_LINKS ? "ln -s . loop" : ""));

        assertThat(search("hit$"))
                .isEqualTo("c.txt:1:hit\nsrc/a/A.java:2:hit\nsrc/b.kt:1:hit\n[skipped 1 binary or UTF-16: binary]");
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
        assertThat(search("miss")).startsWith("[no matches]\n");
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

            assertThat(found.replace(":1:hit", "").lines().filter(line -> !line.startsWith("[")))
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

    @Test
    void saysWhatItSkipped() throws Exception {
        write(".gitignore", "build/");
        write("src/shop/build/Plan.java", "茶");
        Files.writeString(workspace.resolve("wide.txt"), "a 茶", UTF_16);
        Files.writeString(workspace.resolve("Old.java"), "// 茶叶", Charset.forName("GBK"));

        assertThat(search("茶").lines())
                .containsExactly(
                        "[no matches]",
                        "[skipped 1 in part, not being UTF-8 (only ASCII can match): Old.java]",
                        "[skipped 1 ignored or unreadable (give one as path to search it): src/shop/build]",
                        "[skipped 1 binary or UTF-16: wide.txt]");
        assertThat(agent.result("search", Map.of("pattern", "茶", "path", "src/shop/build")))
                .isEqualTo("src/shop/build/Plan.java:1:茶");
    }

    @Test
    void aFileThatGitTracksIsNeverIgnored() throws Exception {
        assumeTrue(sh("git --version").startsWith("git version"));
        write(".gitignore", "build/\n*.log");
        List<String> tracked = IntStream.rangeClosed(1, 8)
                .mapToObj(n -> "src/build/" + "P".repeat(n))
                .toList();
        for (String name : tracked) {
            write(name, "hit");
        }
        write("src/build/untracked", "hit");
        write("build/out", "hit");
        write("a.log", "hit");
        sh("git init -q; git add -f src/build/P*; git add -fN a.log");

        assertThat(search("hit").lines())
                .containsExactly(Stream.of(
                                Stream.of("a.log:1:hit"),
                                tracked.stream().map(name -> name + ":1:hit"),
                                Stream.of(
                                        "[skipped 2 ignored or unreadable (give one as path to search it): build, src/build/untracked]"))
                        .flatMap(lines -> lines)
                        .toArray(String[]::new));
    }

    @Test
    void anIgnoreRuleMayNameASetOfCharacters() throws Exception {
        write(".gitignore", "*.[[:digit:]_]\n");
        write("log.1", "hit");
        write("log.a", "hit");
        assertThat(search("hit")).startsWith("log.a:1:hit\n[skipped 1 ignored");
    }
}
