import java.io.IOException;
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
        return ToolSpec.of("move_file", "", "{}"); // TODO: this is all that the model will know.
    }

    @Override
    public String run(Arguments arguments) throws ToolException, IOException {
        return "TODO";
    }
}
