package tenday.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.classroom.tags.Tags;
import tenday.process.Program;

/** On a course of two days. CI builds the real tags, and runs each. */
class TagsTest {
    @TempDir
    Path folder;

    private String sh(String script) throws Exception {
        return Program.bash(folder, "-ec", script)
                .with(Map.of("GIT_CONFIG_GLOBAL", "/dev/null"))
                .output();
    }

    @BeforeEach
    void commitACourse() throws Exception {
        assumeTrue(!sh("type -P git || true").isEmpty(), "Tags need git");
        sh("""
                git init -q; git config user.name test; git config user.email test@example.invalid
                mkdir -p day01-a day02-b docs recorded-fixtures/day02
                touch day0{1-a,2-b}/Agent.java recorded-fixtures/day02/x
                echo one > day01-a/TinyAgent.java; echo two > day02-b/TinyAgent.java
                echo '# Day 1: a' > day01-a/README.md; echo '# Day 2: b' > day02-b/README.md
                echo '<!-- page from day 2 -->' > docs/late.md
                printf '<module>day01-a</module>\\n<module>day02-b</module>\\n' > pom.xml
                printf '| [1](day01-a/README.md) |\\n| [2](day02-b/README.md) |\\nSee [this](docs/late.md#x).\\n<!-- from day 2 -->\\nLate.\\n<!-- end -->\\n' > README.md
                git add .; git commit -qm course
                """);
    }

    @Test
    void aTagHasNoLaterDayAndNoLinkToOne() throws Exception {
        new Tags(folder).build();
        assertThat(sh("git ls-tree -r --name-only day01").lines())
                .containsExactly(
                        "README.md",
                        "TinyAgent.java",
                        "day01-a/Agent.java",
                        "day01-a/README.md",
                        "day01-a/TinyAgent.java",
                        "pom.xml");
        assertThat(sh("git diff day01 day02 -- TinyAgent.java")).endsWith("-one\n+two\n");
        assertThat(sh("git show day01:README.md day01:pom.xml"))
                .isEqualTo("| [1](day01-a/README.md) |\nSee this.\n<module>day01-a</module>\n");
        assertThat(sh("git diff --name-only HEAD day02; git log --format=%s day02"))
                .isEqualTo("TinyAgent.java\nDay 2: b\nDay 1: a\n");
    }

    @Test
    void theSameHeadGivesTheSameTagsAndWorkInProgressIsLeftAlone() throws Exception {
        new Tags(folder).build();
        String state = "git status --porcelain; git show-ref";
        String before =
                sh("echo x >> README.md; git add README.md; echo y >> pom.xml; git config user.name other; " + state);
        new Tags(folder).build();
        assertThat(sh(state)).isEqualTo(before);
        sh("git commit -qm fix");
        new Tags(folder).build();
        assertThat(sh("git show day01:README.md")).endsWith("x\n");
    }

    @Test
    void someoneElsesTagStopsItAllAndSoDoesStandingOnATag() throws Exception {
        sh("git tag day02");
        assertThatThrownBy(new Tags(folder)::build).hasMessageContaining("day02 is someone else's");
        assertThat(sh("git tag; git tag -d day02 >/dev/null")).isEqualTo("day02\n");
        new Tags(folder).build();
        sh("git checkout -q day01");
        assertThatThrownBy(new Tags(folder)::build).hasMessageContaining("git switch main");
    }
}
