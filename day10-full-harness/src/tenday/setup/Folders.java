package tenday.setup;

import java.nio.file.Path;
import tenday.process.PrivateFiles;

/**
 * The places that a run knows of.
 *
 * @param scratch a private folder outside the workspace; a relative path starts from the workspace
 * @param home where the user's own settings are
 * @param userHome what ~ means to a command
 */
public record Folders(Path workspace, Path scratch, Path home, String userHome) {
    /** Where this workspace's conversations, trust and saved rules are. */
    public Path records() {
        return PrivateFiles.folderFor(workspace, home);
    }
}
