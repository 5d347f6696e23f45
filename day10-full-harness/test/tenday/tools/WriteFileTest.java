package tenday.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.call;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tenday.testing.UnguardedTest;

class WriteFileTest extends UnguardedTest {
    private final ObjectNode read = call("read_file", Map.of("path", "./f"));
    private final ObjectNode overwrite = call("write_file", Map.of("path", "f", "content", "new"));
    private final ObjectNode edit = call("edit_file", Map.of("path", "f", "old_text", "old", "new_text", "OLD"));

    @Test
    void createsFoldersAndWritesThroughALinkToANewFile() throws Exception {
        sh("ln -s a/b/target f");

        assertThat(agent.results(overwrite)).containsExactly("Created a/b/target: 1 line.");
        assertThat(workspace.resolve("f")).isSymbolicLink().hasContent("new");
    }

    @Test
    void refusesAFileThatWasNotReadEvenIfItWasEdited() throws Exception {
        Path file = write("f", "old");

        assertThat(agent.results(edit, overwrite).get(1)).contains("you have not read it");
        assertThat(file).hasContent("OLD");
    }

    @Test
    void refusesAFileThatChangedEvenWithTheSameSizeAndTime() throws Exception {
        Path file = write("f", "old");
        var change = call("bash", Map.of("command", "cp -p f copy; printf odd > f; touch -r copy f"));

        assertThat(agent.resultsOfSteps(read, change, overwrite).get(2)).contains("has changed since you read it");
        assertThat(file).hasContent("odd");
    }

    @Test
    void itsOwnChangesDoNotCount() throws Exception {
        write("f", "old");

        assertThat(agent.resultsOfSteps(read, edit, overwrite, overwrite))
                .endsWith("Replaced f: 1 line.", "Replaced f: 1 line.");
    }

    @Test
    void whatTheModelCouldNotSeeIsKeptOrTheWriteIsRefused() throws Exception {
        Path file = write("f", "\uFEFFa\r\nb\r\n");
        agent.resultsOfSteps(read, call("write_file", Map.of("path", "f", "content", "a\nc\n")));
        assertThat(Files.readString(file)).isEqualTo("\uFEFFa\r\nc\r\n");

        Files.writeString(file, "café", ISO_8859_1);
        assertThat(agent.resultsOfSteps(read, call("write_file", Map.of("path", "f", "content", "caf\uFFFD!")))
                        .get(1))
                .contains("not UTF-8", "Nothing was written");
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo("café");
    }

    @Test
    void aFolderIsNotMadeIntoAFile() throws Exception {
        assertThat(agent.result("write_file", Map.of("path", "new/", "content", "")))
                .contains("names a folder");
        assertThat(workspace).isEmptyDirectory();
    }

    @Test
    void everyPageMustHaveBeenSeenInAnyOrder() throws Exception {
        Path file = write("f", "line\n".repeat(600));
        var rest = call("read_file", Map.of("path", "f", "offset", 501));

        assertThat(agent.resultsOfSteps(read, overwrite)).last().asString().contains("not seen, from line 501");
        assertThat(agent.resultsOfSteps(rest, overwrite)).last().asString().contains("not seen, from line 1,");
        assertThat(Files.readAllLines(file)).hasSize(600);
        assertThat(agent.resultsOfSteps(rest, read, overwrite)).endsWith("Replaced f: 1 line.");
    }

    @Test
    void aPageThatIsStillOnItsWayWasNotSeen() throws Exception {
        Path file = write("f", "old");

        assertThat(agent.results(read, overwrite)).last().asString().contains("read in this same reply");
        assertThat(file).hasContent("old");
    }

    @Test
    void aLineThatWasCutWasNotSeen() throws Exception {
        write("f", "short\n" + "x".repeat(2_001));
        assertThat(agent.resultsOfSteps(read, overwrite)).last().asString().contains("not seen, from line 2");
    }

    @Test
    void noNoteFromAPageEndsUpInAFile() throws Exception {
        Path file = write("f", "old");
        for (String text : List.of(
                "a\n[there is more: go on with offset=501]\n",
                "a… [line cut; bash can show the rest]",
                "a\n[… 1,200 characters left out …]\nz")) {
            assertThat(agent.result("write_file", Map.of("path", "copy", "content", text)))
                    .contains("a note from read_file");
            assertThat(agent.result("edit_file", Map.of("path", "f", "old_text", "old", "new_text", text)))
                    .contains("a note from read_file");
        }
        assertThat(workspace.resolve("copy")).doesNotExist();
        assertThat(file).hasContent("old");
    }

    @Test
    void aFileInAnotherEncodingIsCalledThatAndKeepsIt() throws Exception {
        // In GBK, the second byte of 丂 is an @.
        byte[] gbk = "// 丂\nint old;\n".getBytes(Charset.forName("GBK"));
        Path file = Files.write(workspace.resolve("f"), gbk);

        assertThat(agent.result("read_file", Map.of("path", "f"))).contains("not UTF-8");
        assertThat(agent.resultsOfSteps(read, overwrite)).last().asString().contains("not UTF-8");
        assertThat(agent.result("edit_file", Map.of("path", "f", "old_text", "@", "new_text", "")))
                .contains("middle of a character");
        assertThat(file).hasBinaryContent(gbk);
        agent.results(edit);
        assertThat(Files.readString(file, Charset.forName("GBK"))).isEqualTo("// 丂\nint OLD;\n");

        write("f", "A real \uFFFD is UTF-8.");
        assertThat(agent.resultsOfSteps(read, call("write_file", Map.of("path", "f", "content", "\uFFFD"))))
                .containsExactly("1\tA real \uFFFD is UTF-8.", "Replaced f: 1 line.");
    }

    @Test
    void aPathMeansWhatItDoesToTheUserAndTheShell() throws Exception {
        write("src/A.java", "");
        write("@types/a", "");
        agent.with("HOME", workspace.toRealPath().resolve("me").toString());

        for (String path : List.of("@src/B.java", "@types/b", "./@new/c", "~/d")) {
            agent.result("write_file", Map.of("path", path, "content", "x"));
        }
        assertThat(agent.result("write_file", Map.of("path", "@other/e", "content", "x")))
                .contains("./@other/e");

        assertThat(sh("find . -type f -size +0 | LC_ALL=C sort").lines())
                .containsExactly("./@new/c", "./@types/b", "./me/d", "./src/B.java");
    }
}
