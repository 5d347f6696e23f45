package tenday.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tenday.files.Workspace;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.loop.Toolbox;

/** Holds the file tools to the boundary that commands have. Otherwise write_file would be a door in the wall. */
record Confined(Toolbox tools, Boundary boundary, String userHome) implements Toolbox {
    private static final Set<String> READ = Set.of("read_file", "search");
    private static final Set<String> WRITE = Set.of("write_file", "edit_file");

    @Override
    public Message.Result run(ToolCall call) throws Exception {
        String path = call.json().path("path").asText("");
        boolean writes = WRITE.contains(call.name());
        if (!path.isEmpty() && (writes || READ.contains(call.name()))) {
            Path real = new Workspace(boundary.workspace(), userHome).resolve(path);
            if (writes
                    ? !boundary.canWrite(real)
                    : !boundary.canRead(real) || (call.name().equals("search") && holdsHidden(real))) {
                throw new ToolException("The sandbox does not let you " + (writes ? "write " : "read ") + path
                        + ". Keep to the project folder, or tell the user what you need.");
            }
        }
        return tools.run(call);
    }

    private boolean holdsHidden(Path folder) {
        return !folder.startsWith(boundary.workspace())
                && Stream.concat(Boundary.ROOTS_SECRETS.stream(), boundary.hidden().stream())
                        .anyMatch(hidden -> hidden.startsWith(folder));
    }

    @Override
    public List<ToolSpec> specs() {
        return tools.specs();
    }

    @Override
    public boolean readOnly(ToolCall call) {
        return tools.readOnly(call);
    }
}
