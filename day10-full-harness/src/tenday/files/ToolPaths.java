package tenday.files;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import tenday.loop.ToolException;
import tenday.process.FileNames;

/** The paths that a model gives its tools. */
public final class ToolPaths {
    private ToolPaths() {}

    public static Path resolve(Path folder, String path) throws ToolException {
        try {
            return FileNames.resolve(folder, path);
        } catch (InvalidPathException e) {
            throw new ToolException("That is not a valid path: " + e.getReason());
        }
    }
}
