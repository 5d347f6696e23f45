package tenday.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static tenday.testing.Replies.call;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tenday.testing.AgentTest;

class WriteFileTest extends AgentTest {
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

        assertThat(agent.results(edit, overwrite).get(0)).contains("you have not read it");
        assertThat(file).hasContent("OLD");
    }

    @Test
    void refusesAFileThatChangedEvenWithTheSameSizeAndTime() throws Exception {
        Path file = write("f", "old");
        var change = call("bash", Map.of("command", "cp -p f copy; printf odd > f; touch -r copy f"));

        assertThat(agent.results(read, change, overwrite).get(0)).contains("has changed since you read it");
        assertThat(file).hasContent("odd");
    }

    @Test
    void itsOwnChangesDoNotCount() throws Exception {
        write("f", "old");

        assertThat(agent.results(read, edit, overwrite, overwrite))
                .endsWith("Replaced f: 1 line.", "Replaced f: 1 line.");
    }

    @Test
    void whatTheModelCouldNotSeeIsKeptOrTheWriteIsRefused() throws Exception {
        Path file = write("f", "\uFEFFa\r\nb\r\n");
        agent.results(read, call("write_file", Map.of("path", "f", "content", "a\nc\n")));
        assertThat(Files.readString(file)).isEqualTo("\uFEFFa\r\nc\r\n");

        Files.writeString(file, "café", ISO_8859_1);
        assertThat(agent.results(read, call("write_file", Map.of("path", "f", "content", "caf\uFFFD!")))
                        .get(0))
                .contains("not UTF-8");
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo("café");
    }

    @Test
    void aFolderIsNotMadeIntoAFile() throws Exception {
        assertThat(agent.result("write_file", Map.of("path", "new/", "content", "")))
                .contains("names a folder");
        assertThat(workspace).isEmptyDirectory();
    }
}
