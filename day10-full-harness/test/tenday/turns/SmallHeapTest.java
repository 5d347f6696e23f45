package tenday.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.answer;
import static tenday.testing.Replies.call;
import static tenday.testing.Replies.calls;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tenday.testing.AgentTest;
import tenday.testing.Replies;

/** The whole agent, just under its stated limits. */
@Tag("slow")
class SmallHeapTest extends AgentTest {
    private String run(String heap) throws Exception {
        return process()
                .withJvmOption("-Xmx" + heap)
                .run("--sandbox=off", "--mode=auto", "--max-retries=0", "go")
                .err();
    }

    private static ObjectNode edit(String oldText) {
        return call("edit_file", Map.of("path", "f", "old_text", oldText, "new_text", "pin"));
    }

    @Test
    void twoMillionLinesAreEdited() throws Exception {
        write("f", "a\n".repeat(2_000_000) + "needle\n");
        provider.replies(calls(edit("a\n".repeat(30_000) + "b"), edit("needle")), answer("Done."));

        assertThat(run("128m")).contains("too many changes to show");
        assertThat(provider.results())
                .containsExactly(
                        "Error: old_text is not in f. Nothing was changed. Find the place with search, and copy old_text from there.",
                        "Edited f: 1 replacement, from line 2000001.");
    }

    @Test
    void longLinesAreSearchedSideBySide() throws Exception {
        write("f", ("茶" + "x".repeat(6_290_000) + "needle\n").repeat(3));
        provider.replies(
                calls(IntStream.range(0, 4)
                        .mapToObj(i -> call("search", Map.of("pattern", "needle", "path", "f")))
                        .toArray(ObjectNode[]::new)),
                answer("Done."));

        run("128m");

        assertThat(provider.results()).hasSize(4).allMatch(result -> result.endsWith("needle"));
    }

    @Test
    void aReplyOfMillionsOfObjectsIsNotBuilt() throws Exception {
        provider.replies(Replies.status(200, "[" + "{},".repeat(2_700_000) + "{}]"));

        assertThat(run("128m")).contains("provider_error");
    }

    @Test
    void aHeapThatIsTooSmallIsNamed() throws Exception {
        provider.replies(answer("茶" + "x".repeat(8_000_000)));

        assertThat(run("32m")).contains("out_of_memory", "-Xmx").doesNotContain("\tat ");
    }
}
