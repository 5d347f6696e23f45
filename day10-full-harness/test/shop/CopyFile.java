package shop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tenday.loop.Access;
import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;

/** Copies a file. It tells the harness about the very paths that it opens. */
record CopyFile(Path workspace) implements Tool {
    @Override
    public ToolSpec spec() {
        return ToolSpec.of("copy_file", "Copy a file.", """
                {"type": "object", "required": ["from", "to"],
                 "properties": {"from": {"type": "string"}, "to": {"type": "string"}}}
                """)
                .declaring(arguments ->
                        List.of(Access.read(file("from", arguments)), Access.write(file("to", arguments))));
    }

    @Override
    public String run(Arguments arguments) throws ToolException, IOException {
        Files.write(file("to", arguments), Files.readAllBytes(file("from", arguments)));
        return "Copied.";
    }

    private Path file(String name, Arguments arguments) throws ToolException {
        return workspace.resolve(arguments.text(name));
    }
}
