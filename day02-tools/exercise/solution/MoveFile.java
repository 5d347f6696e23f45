import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import tenday.files.Workspace;
import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;

/**
 * A sixth tool: move_file{from, to}. It makes any folders that are needed, and never overwrites. A link is moved
 * itself, and not what it points to.
 */
public record MoveFile(Workspace workspace) implements Tool {
    @Override
    public ToolSpec spec() {
        return ToolSpec.of(
                "move_file", "Move or rename a file, making any folders it needs. It will not overwrite a file.", """
        {"type": "object", "required": ["from", "to"], "properties": {
          "from": {"type": "string"},
          "to": {"type": "string", "description": "The whole new path, with the file's name"}}}
        """);
    }

    @Override
    public String run(Arguments arguments) throws ToolException, IOException {
        // As written: resolving would move what a link points to.
        Path from = workspace.asWritten(arguments.text("from"));
        Path to = workspace.asWritten(arguments.text("to"));
        if (!Files.exists(from, LinkOption.NOFOLLOW_LINKS)) {
            throw new ToolException(workspace.name(from) + " does not exist. Find it with search.");
        }
        if (Files.exists(to, LinkOption.NOFOLLOW_LINKS)) {
            throw new ToolException(workspace.name(to) + " exists. Nothing was moved. Choose another name.");
        }
        Files.createDirectories(to.getParent());
        Files.move(from, to);
        return "Moved " + workspace.name(from) + " to " + workspace.name(to) + ".";
    }
}
