package tenday.permissions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tenday.commands.CommandEffects;
import tenday.commands.Effect;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.run.Stop;
import tenday.tools.Accesses;

/** What a tool call would do. The policy judges effects, so a file is as safe from cat as from read_file. */
record CallEffects(Workspace workspace, CommandEffects commands) {

    List<Effect> of(ToolCall call, List<ToolSpec> tools, boolean onlyLooks)
            throws ToolException, Stop, InterruptedException {
        boolean builtIn = Accesses.isBuiltIn(call.name());
        List<Effect> effects = new ArrayList<>(builtIn ? List.of() : List.of(new Effect.Use(call.name(), onlyLooks)));
        for (Access access : Accesses.of(call, tools)) {
            if (access.kind() == Access.Kind.RUN_UNCONFINED) {
                effects.add(new Effect.Unconfined());
            }
            if (access.kind() == Access.Kind.RUN || access.kind() == Access.Kind.RUN_UNCONFINED) {
                effects.addAll(commands.of(access.target()));
                continue;
            }
            Path path = workspace.asWritten(access.target());
            if (!builtIn && Files.isDirectory(path)) { // No rule about the files in it would be asked.
                throw new ToolException("Not run: " + workspace.name(path.normalize()) + " is a folder. Name a file.");
            }
            effects.add(access.kind() == Access.Kind.WRITE ? new Effect.Write(path) : new Effect.Read(path));
        }
        return effects;
    }
}
