package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tenday.chat.ChatReply;
import tenday.testing.Machine;

/** What the one-file agents show the model, and what their tools refuse to lose. */
class TinyAgentToolsTest extends TinyAgentRuns {
    @Test
    void oddFilesAreRefusedAndLeftAlone() throws Exception {
        try (StageRun stage = latestFrom(3)) {
            byte[] gbk = {(byte) 0xB2, (byte) 0xE8, 'x'};
            Files.write(stage.file("gbk.txt"), gbk);
            stage.write("crlf.txt", "one\r\ntwo\r\nthree\r\n");
            Dialogue agent = stage.start();
            assertThat(agent.call("edit_file", "path", "gbk.txt", "old_text", "x", "new_text", "y"))
                    .contains("not UTF-8");
            assertThat(stage.file("gbk.txt")).hasBinaryContent(gbk);
            assertThat(agent.call("read_file", "path", ".")).contains("not an ordinary file");
            assertThat(agent.call("read_file", "path", "crlf.txt", "offset", 2, "limit", 1))
                    .isEqualTo("two");
            assertThat(agent.call("read_file", "path", "crlf.txt", "offset", 0, "limit", -1))
                    .hasLineCount(3);
            agent.call("edit_file", "path", "crlf.txt", "old_text", "e", "new_text", "E", "replace_all", true);
            assertThat(stage.read("crlf.txt")).isEqualTo("onE\r\ntwo\r\nthrEE\r\n");
            assertThat(agent.call("bash", "command", "yes | head -c 20000000; sleep 600 &"))
                    .hasSizeLessThan(9_000);
            agent.finish();
        }
    }

    @Test
    void halfACharacterAtTheCutDoesNoHarm() throws Exception {
        try (StageRun stage = latestFrom(2)) {
            stage.write("cups.txt", "x" + "🍵".repeat(9_000) + "x");
            Dialogue agent = stage.start();
            assertThat(agent.call("read_file", "path", "cups.txt")).contains("🍵", "the middle is cut");
            agent.finish();
        }
    }

    @ParameterizedTest
    @MethodSource("daysToRun")
    void withNoTerminalNothingRunsUnlessTheModeIsAuto(int day) throws Exception {
        try (StageRun stage = runOf(day)) {
            stage.set("AGENT_MODE", "");
            stage.write("../thesis.md", "Years of work.");
            Dialogue agent = stage.start();
            assertThat(agent.bash("rm ../thesis.md")).startsWith("Error: Not run");
            if (day > 1) {
                assertThat(agent.call("write_file", "path", "new.txt", "content", "x"))
                        .startsWith("Error: Not run");
            }
            assertAnswersAndFails(agent);
            assertThat(stage.file("../thesis.md")).exists();
            assertThat(stage.file("new.txt")).doesNotExist();
            assertThat(agent.process().err()).contains(day < 6 ? "AGENT_MODE=auto" : "--mode");
        }
    }

    @ParameterizedTest
    @MethodSource("firstAndLatest")
    void aCommandGetsOnlyAFewVariablesAndRunsAsItWasWritten(int day) throws Exception {
        try (StageRun stage = runOf(day)) {
            List.of("GITHUB_TOKEN", "DB_PASSWORD", "DATABASE_URL").forEach(name -> stage.set(name, "made-up-secret"));
            Dialogue agent = stage.start();
            assertThat(agent.bash("env")).contains("PATH=").doesNotContain("made-up-secret", "AGENT_");
            assertThat(agent.bash("cat\ncat <<EOF\none }\nEOF\necho two > /dev/stderr # and a comment"))
                    .isEqualTo("one }\ntwo\n[exit code 0]");
            agent.finish();
        }
    }

    @Test
    void theModelIsToldWhatIsThereAtTheStartAndAfterAWrongPath() throws Exception {
        try (StageRun stage = latestFrom(3)) {
            stage.write("notes/tea.txt", "x");
            stage.write(".hidden/plan.txt", "x");
            Dialogue agent = stage.start();
            assertThat(agent.request().messages().get(0).toString())
                    .contains("notes/tea.txt")
                    .doesNotContain("plan");
            assertThat(agent.call("read_file", "path", "tea.txt")).contains("does not exist", "notes/tea.txt");
            agent.finish();
        }
    }

    @Test
    void whatTheModelHasNotSeenIsNotReplaced() throws Exception {
        try (StageRun stage = latestFrom(3)) {
            String text = "A line of some length.\n".repeat(600);
            stage.write("long.txt", text);
            stage.write("short.txt", "one\ntwo\n");
            Dialogue agent = stage.start();
            agent.call("read_file", "path", "long.txt");
            agent.call("write_file", "path", "long.txt", "content", "Its middle was cut.");
            agent.call("write_file", "path", "short.txt", "content", "It was never read.");
            agent.call("read_file", "path", "short.txt", "limit", 1);
            agent.call("write_file", "path", "short.txt", "content", "It was read in part.");
            agent.reply(ChatReply.calls(
                    "",
                    List.of(
                            agent.newCall("read_file", "path", "short.txt"),
                            agent.newCall(
                                    "write_file", "path", "short.txt", "content", "Its text has not arrived yet."))));
            agent.bash("echo three >> short.txt");
            agent.call("write_file", "path", "short.txt", "content", "It has changed since.");
            assertThat(agent.call("write_file", "path", "~/notes.txt", "content", "x"))
                    .contains("what ~ means");

            assertThat(stage.read("long.txt")).isEqualTo(text);
            assertThat(stage.read("short.txt")).isEqualTo("one\ntwo\nthree\n");
            assertThat(stage.file("~")).doesNotExist();
        }
    }

    @Test
    void aFileKeepsItsLineEnds() throws Exception {
        try (StageRun stage = latestFrom(2)) {
            stage.write("crlf.txt", "one\r\ntwo\r\n");
            Dialogue agent = stage.start();
            agent.call("edit_file", "path", "crlf.txt", "old_text", "one\ntwo", "new_text", "1\n2\n3");
            assertThat(stage.read("crlf.txt")).isEqualTo("1\r\n2\r\n3\r\n");
            agent.call("read_file", "path", "crlf.txt");
            agent.call("write_file", "path", "crlf.txt", "content", "4\n5\n");
            assertThat(stage.read("crlf.txt")).isEqualTo("4\r\n5\r\n");
        }
    }

    @Test
    void aSmallModelGetsOneToolAndTheNamedFilesAndTriesAgainAfresh() throws Exception {
        try (StageRun stage = latestFrom(8)) {
            stage.set("AGENT_CONTEXT_WINDOW", "8192");
            stage.write("menu.txt", "Asam");
            stage.write("other.txt", "Not asked for");
            stage.write("prod.env", "Monday");
            Machine.link(stage.file("link.txt"), stage.file("prod.env"));
            Dialogue agent = stage.startOn("Mend menu.txt, like link.txt and prod.env.", "--verify", "false");
            assertThat(agent.request().toolNames()).containsExactly("bash");
            assertThat(agent.request().task()).contains("Asam").doesNotContain("Monday", "Not asked for");
            agent.bash("echo Asssam > menu.txt");
            agent.reply(ChatReply.answer("Done."));
            assertThat(agent.request().roles()).containsExactly("system", "user");
            assertThat(agent.request().task()).contains("Asssam", "Mend menu.txt", "[exit code 1]");
        }
    }
}
