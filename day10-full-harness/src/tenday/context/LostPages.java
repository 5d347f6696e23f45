package tenday.context;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.Message;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.tools.Accesses;

/** A model that rewrites a file from a page which was cut or cleared would leave out what it no longer has. */
final class LostPages {
    private LostPages() {}

    static void markUnseen(Workspace workspace, List<ToolSpec> tools, List<Message> before, List<Message> after) {
        Set<Message> kept = new HashSet<>(after);
        for (Answered answered : Answered.in(before)) {
            List<String> written = Accesses.targets(Access.Kind.WRITE, answered.call(), tools);
            if (!kept.contains(answered.result()) && written.isEmpty()) {
                Accesses.targets(Access.Kind.READ, answered.call(), tools).forEach(path -> markUnseen(workspace, path));
            }
        }
    }

    private static void markUnseen(Workspace workspace, String path) {
        try {
            workspace.markUnseen(workspace.resolve(path));
        } catch (ToolException | IOException e) {
            // That name leads to no file any more, so it cannot be used to replace one.
        }
    }
}
