package tenday.repl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.bash;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Mending a test and adding a feature, in a real Maven project, must take at most three questions. */
@Tag("slow")
class TwoTasksTest extends PromptTestBase {
    private static ResponseDefinitionBuilder edit(String path, String from, String to) {
        return calls(call("edit_file", Map.of("path", path, "old_text", from, "new_text", to)));
    }

    @BeforeEach
    void project() throws Exception {
        assumeTrue(
                Files.isDirectory(Path.of(System.getProperty("user.home"), ".m2/repository/net/jqwik")),
                "Maven's cache is not in its usual place");
        // With the course's own parent, everything that this build needs is already in the cache.
        write("parent/pom.xml", Files.readString(Path.of("../pom.xml")));
        write(
                "pom.xml",
                "<project><modelVersion>4.0.0</modelVersion><artifactId>till</artifactId><parent><groupId>tenday</groupId><artifactId>course</artifactId><version>1.0-SNAPSHOT</version><relativePath>parent</relativePath></parent></project>");
        write(".mvn/jvm.config", "-XX:TieredStopAtLevel=1");
        write(".gitignore", "target\n");
        write(
                "src/Till.java",
                "class Till {\n    static int total(int price, int count) { return price + count; }\n}\n");
        write("test/TillTest.java", """
                import static org.junit.jupiter.api.Assertions.assertEquals;
                class TillTest {
                    @org.junit.jupiter.api.Test void total() { assertEquals(6, Till.total(2, 3)); }
                }
                """);
        sh(
                "git init -q . && git config user.name t && git config user.email t@example.com && git add . && git commit -qm first");
        provider.replies(
                bash("git -C . log --oneline -3; git stash list; git remote -v"),
                bash("mvn -o test"),
                bash("git grep -n total -- '*.java' && sed -n '/total/,+4p' src/Till.java"),
                edit("src/Till.java", "price+count", "price * count"),
                edit("src/Till.java", "price + count", "price * count"),
                bash("mvn -o -q test -Dtest=TillTest 2>&1 | tail -30"),
                bash("git diff"),
                answer("Mended."),
                calls(call(
                        "write_file",
                        Map.of(
                                "path",
                                "src/Discount.java",
                                "content",
                                "class Discount { static int half(int price) { return price / 2; } }"))),
                edit(
                        "test/TillTest.java",
                        "class TillTest {",
                        "class TillTest {\n    @org.junit.jupiter.api.Test void half() { assertEquals(2, Discount.half(4)); }"),
                bash("mvn -B -o test 2>&1 | grep -E 'Tests run|BUILD'"),
                bash("git add -A && git commit -qm 'Add a discount'"),
                answer("Added."));
    }

    /** Returns how many questions there were. */
    private int answeringEachWith(String key) throws Exception {
        int questions = 0;
        for (List<String> turn :
                List.of(List.of("Mend the test\r", "Mended."), List.of("Add a discount\r", "Added."))) {
            after("", turn.get(0));
            while (!chat.out().soFar().contains(turn.get(1)) && chat.process().isAlive()) {
                if (chat.out().soFar().chars().filter(c -> c == '\007').count() > questions) {
                    questions++;
                    after("", key);
                }
                Thread.sleep(20);
            }
        }
        assertThat(quitAfter("Added."))
                .contains("TillTest.total:3 expected: <6> but was: <5>")
                .doesNotContainPattern("│ [^\n]*Help 1"); // While it runs, its latest lines may be anything.
        assertThat(provider.results().get(9)).contains("Tests run: 2, Failures: 0", "BUILD SUCCESS");
        assertThat(sh("git log --format=%s; git status --short")).isEqualTo("Add a discount\nfirst\n");
        return questions;
    }

    @Test
    void withTheOfferedRules() throws Exception {
        open("xterm");
        assertThat(answeringEachWith("a")).isEqualTo(3);
    }

    @Test
    void withTheSandbox() throws Exception {
        open("xterm", "--sandbox", "bwrap");
        assertThat(answeringEachWith("s")).isEqualTo(1);
    }
}
