package tenday.permissions;

import java.nio.file.Path;
import java.util.List;
import tenday.commands.CommandEffects;
import tenday.commands.Effect;
import tenday.files.Workspace;
import tenday.loop.Arguments;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.run.Stop;

/** What a tool call would do. The policy judges effects, so a file is as safe from cat as from read_file. */
record CallEffects(Workspace workspace, CommandEffects commands) {

    List<Effect> of(ToolCall call, boolean onlyLooks) throws ToolException, Stop, InterruptedException {
        Arguments arguments = new Arguments(call);
        return switch (call.name()) {
            case "bash" -> commands.of(arguments.text("command"));
            case "read_file" -> List.of(new Effect.Read(path(arguments)));
            case "search" ->
                List.of(new Effect.Read(arguments.text("path", "").isEmpty() ? workspace.root() : path(arguments)));
            case "write_file" -> List.of(new Effect.Write(path(arguments)));
            // An edit that misses shows the nearest lines, so it reads too.
            case "edit_file" -> List.of(new Effect.Write(path(arguments)), new Effect.Read(path(arguments)));
            default -> List.of(new Effect.Use(call.name(), onlyLooks));
        };
    }

    private Path path(Arguments arguments) throws ToolException {
        return workspace.asWritten(arguments.text("path"));
    }
}
