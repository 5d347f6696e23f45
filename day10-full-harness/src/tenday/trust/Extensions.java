package tenday.trust;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.setup.Folders;

/**
 * The settings files whose hooks and MCP servers are used.
 *
 * @param workspace empty unless the user trusts it
 */
public record Extensions(Source user, Optional<Source> workspace) {
    public record Source(Path file, JsonNode settings) {}

    /** The workspace's count if the user has approved them as they are now, or if the caller vouches for them. */
    public static Extensions load(Folders folders, boolean vouched, Consumer<String> warn) throws Stop, IOException {
        Approval approval = Approval.of(folders);
        boolean trusted = approval.isNeeded() && (vouched || approval.isGiven());
        if (approval.isNeeded() && !trusted) {
            warn.accept(approval.why()
                    + ", so its hooks, MCP servers and allow rules are not used. Read it, then run once with --trust.");
        }
        return new Extensions(approval.user(), Optional.of(approval.workspace()).filter(unused -> trusted));
    }

    public List<Source> all() {
        return Stream.concat(Stream.of(user), workspace.stream()).toList();
    }
}
