package tenday.context;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tenday.files.Workspace;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;

/** A model that rewrites a file from a page which was cut or cleared would leave out what it no longer has. */
final class LostPages {
    private LostPages() {}

    static void markUnseen(Workspace workspace, List<Message> before, List<Message> after) {
        Set<Message> kept = new HashSet<>(after);
        Map<String, ToolCall> calls = new HashMap<>();
        for (Message message : before) {
            if (message instanceof Message.Assistant said) {
                said.calls().forEach(call -> calls.put(call.id(), call));
            } else if (message instanceof Message.Result result && !result.failed() && !kept.contains(result)) {
                ToolCall call = calls.get(result.callId());
                if (call != null && call.name().equals("read_file")) {
                    markUnseen(workspace, call.json().path("path").asText());
                }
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
