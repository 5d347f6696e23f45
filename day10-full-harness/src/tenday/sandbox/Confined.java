package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tenday.files.Workspace;
import tenday.isolation.Boundary;
import tenday.loop.Access;
import tenday.loop.ForwardingToolbox;
import tenday.loop.Message;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.Toolbox;
import tenday.tools.Accesses;

/** Tools run in our own process, outside the sandbox. This holds what they declare to the boundary that commands have. */
record Confined(Toolbox tools, Boundary boundary, String userHome, JobPauses pauses) implements ForwardingToolbox {
    @Override
    public Message.Result run(ToolCall call) throws Exception {
        List<Access> accesses = Accesses.of(call, specs());
        if (accesses.stream()
                .allMatch(access -> access.kind() == Access.Kind.RUN || access.kind() == Access.Kind.RUN_UNCONFINED)) {
            return tools.run(call);
        }
        try (var ignored = pauses.pause()) {
            check(accesses);
            return tools.run(call);
        }
    }

    private void check(List<Access> accesses) throws ToolException, IOException {
        for (Access access : accesses) {
            if (!allows(access)) {
                throw new ToolException(
                        "The sandbox does not let you " + (access.kind() == Access.Kind.WRITE ? "write " : "read ")
                                + access.target() + ". Keep to the project folder, or tell the user what you need.");
            }
        }
    }

    private boolean allows(Access access) throws ToolException, IOException {
        return switch (access.kind()) {
            case READ -> boundary.canRead(real(access));
            case SEARCH -> boundary.canRead(real(access)) && !holdsHidden(real(access));
            case WRITE -> boundary.canWrite(real(access));
            case RUN, RUN_UNCONFINED -> true; // The shell has the boundary, and the gate asks before leaving it.
        };
    }

    private Path real(Access access) throws ToolException, IOException {
        return new Workspace(boundary.workspace(), userHome).resolve(access.target());
    }

    private boolean holdsHidden(Path folder) {
        return !folder.startsWith(boundary.workspace())
                && Stream.concat(Boundary.ROOTS_SECRETS.stream(), boundary.hidden().stream())
                        .anyMatch(hidden -> hidden.startsWith(folder));
    }
}
