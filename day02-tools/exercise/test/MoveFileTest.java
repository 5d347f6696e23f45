import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tenday.files.Workspace;
import tenday.loop.Arguments;
import tenday.loop.ToolException;
import tenday.text.Json;

class MoveFileTest {
    @TempDir
    Path folder;

    private String move(String from, String to) throws Exception {
        return new MoveFile(new Workspace(folder.toRealPath()))
                .run(new Arguments("c", Json.object().put("from", from).put("to", to)));
    }

    @Test
    @Order(1)
    void theDescriptionSaysThatItWillNotOverwrite() {
        assertThat(new MoveFile(new Workspace(folder)).spec().description()).containsIgnoringCase("overwrit");
    }

    @Test
    @Order(2)
    void theSchemaRequiresTwoStrings() {
        JsonNode schema = new MoveFile(new Workspace(folder)).spec().parameters();
        assertThat(schema.path("required").valueStream().map(JsonNode::asText)).containsExactlyInAnyOrder("from", "to");
        assertThat(schema.path("properties").findValuesAsText("type")).containsExactly("string", "string");
    }

    @Test
    @Order(3)
    void itMovesIntoNewFoldersAndNamesTheNewPathAsTheModelWould() throws Exception {
        Files.writeString(folder.resolve("a.txt"), "tea");
        assertThat(move("a.txt", "new/b.txt")).contains("new/b.txt").doesNotContain(folder.toString());
        assertThat(folder.resolve("new/b.txt")).hasContent("tea");
        assertThat(folder.resolve("a.txt")).doesNotExist();
    }

    @Test
    @Order(4)
    void aFileInTheWayIsNamedAndKept() throws Exception {
        Files.writeString(folder.resolve("a.txt"), "tea");
        Files.writeString(folder.resolve("b.txt"), "mine");
        assertThatThrownBy(() -> move("a.txt", "b.txt"))
                .isInstanceOf(ToolException.class)
                .hasMessageContaining("b.txt");
        assertThat(folder.resolve("b.txt")).hasContent("mine");
    }

    @Test
    @Order(5)
    void aMissingFileIsNamedAndLeavesNoFolderBehind() {
        assertThatThrownBy(() -> move("gone.txt", "new/b.txt"))
                .isInstanceOf(ToolException.class)
                .hasMessageContaining("gone.txt");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @Order(6)
    void aLinkIsMovedAndNotWhatItPointsTo() throws Exception {
        link(folder.resolve("link"), Files.writeString(folder.resolve("a.txt"), "tea"));
        move("link", "moved");
        assertThat(folder.resolve("moved")).isSymbolicLink();
        assertThat(folder.resolve("a.txt")).hasContent("tea");
    }

    private static Path link(Path link, Path target) {
        try {
            return Files.createSymbolicLink(link, target);
        } catch (IOException e) {
            return Assumptions.abort("Symbolic links need Developer Mode on Windows: " + e);
        }
    }
}
