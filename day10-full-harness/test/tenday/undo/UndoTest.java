package tenday.undo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.files.Workspace;
import tenday.loop.Listener;
import tenday.loop.Tool;
import tenday.loop.ToolCall;
import tenday.loop.Toolbox;
import tenday.testing.Machine;
import tenday.text.Json;
import tenday.tools.EditFile;
import tenday.tools.WriteFile;

class UndoTest {
    @TempDir
    Path folder;

    Workspace workspace;
    Undo undo;

    @BeforeEach
    void prepare() throws IOException {
        workspace = new Workspace(folder.toRealPath());
        undo = new Undo(workspace);
    }

    private void run(Tool tool, ObjectNode arguments) throws Exception {
        undo.around(Toolbox.of(List.of(tool)), Listener.NOBODY)
                .run(new ToolCall("c", tool.spec().name(), arguments.toString(), false, "{}"));
    }

    private void edit(String path, String from, String to) throws Exception {
        run(
                new EditFile(workspace),
                Json.object().put("path", path).put("old_text", from).put("new_text", to));
    }

    private void create(String path) throws Exception {
        run(new WriteFile(workspace), Json.object().put("path", path).put("content", "new"));
    }

    @Test
    void turnsAreTakenBackOneByOneToTheByte() throws Exception {
        byte[] original = "caf\u00e9 one\r\n".getBytes(ISO_8859_1);
        Path file = Files.write(folder.resolve("a"), original);
        edit("a", "one", "two");
        undo.newTurn();
        edit("a", "two", "three");
        edit("a", "three", "four");
        create("deep/er/b");
        create("deep/er/c");
        undo.newTurn();
        assertThat(undo.diff()).containsSubsequence("-caf", "one", "+caf", "four");

        assertThat(undo.lastTurn().orElseThrow()).contains("Restored a.", "Removed deep/er/b.", "shell commands");
        assertThat(folder.resolve("deep")).doesNotExist();
        assertThat(Files.readString(file, ISO_8859_1)).contains("two");
        undo.lastTurn();
        assertThat(file).hasBinaryContent(original);
        assertThat(undo.lastTurn()).isEmpty();
    }

    @Test
    void theUsersOwnEditsAreNeverLost() throws Exception {
        create("after");
        create("between");
        create("untouched");
        Files.writeString(folder.resolve("after"), "mine");
        Files.writeString(folder.resolve("between"), "new mine");
        edit("between", "new", "newer");
        assertThat(undo.lastTurn().orElseThrow())
                .contains("Left after alone", "Left between alone", "Removed untouched");
        assertThat(folder.resolve("after")).hasContent("mine");
        assertThat(folder.resolve("between")).hasContent("newer mine");
    }

    @Test
    void aFolderThatBecameALinkIsNotFollowed() throws Exception {
        create("sub/a");
        Files.move(folder.resolve("sub"), folder.resolve("elsewhere"));
        Machine.link(folder.resolve("sub"), Path.of("elsewhere"));
        assertThat(undo.lastTurn().orElseThrow()).contains("Left sub/a alone");
        assertThat(folder.resolve("elsewhere/a")).exists();
    }

    @Test
    void aChangeToManyRepeatedLinesIsNotCompared() throws Exception {
        Files.writeString(folder.resolve("a"), "a\nb\n".repeat(100_000));
        run(
                new EditFile(workspace),
                Json.object()
                        .put("path", "a")
                        .put("old_text", "a")
                        .put("new_text", "b")
                        .put("replace_all", true));

        assertThat(undo.diff()).contains("too many changes to show");
        assertThat(undo.lastTurn().orElseThrow()).contains("Restored a.");
    }

    @Test
    @Tag("slow")
    void whatDoesNotFitItsMemoryIsNamedAndLeftAlone() throws Exception {
        for (int i = 0; i < 6; i++) {
            Files.writeString(folder.resolve("f" + i), "old\n" + "x".repeat(3_000_000));
            edit("f" + i, "old", "new");
        }

        assertThat(undo.lastTurn().orElseThrow())
                .contains("Restored f3.", "Left f4 alone: this turn changed more than");
        assertThat(Files.readString(folder.resolve("f5"))).startsWith("new");
    }
}
