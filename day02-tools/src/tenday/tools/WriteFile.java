package tenday.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tenday.files.AtomicFile;
import tenday.files.Workspace;
import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.text.Text;

/** Writes a whole file, but never over content that the model has not seen. */
public record WriteFile(Workspace workspace) implements Tool {
    private static final ToolSpec SPEC = ToolSpec.of("write_file", """
            Create a file, with any folders it needs, or replace all of one that you have read with read_file. To
            change part of a file, use edit_file.
            """, """
            {"type": "object", "required": ["path", "content"], "properties": {
              "path": {"type": "string"},
              "content": {"type": "string"}}}
            """);

    @Override
    public ToolSpec spec() {
        return SPEC;
    }

    @Override
    public String run(Arguments arguments) throws ToolException, IOException {
        Path file = workspace.resolve(arguments.text("path"));
        String content = arguments.text("content");
        if (arguments.text("path").endsWith("/")) {
            throw new ToolException("The path names a folder. Give a file's path; its folders are made for you.");
        }
        boolean exists = Files.exists(file);
        if (exists) {
            workspace.requireText(file);
            if (!workspace.isAsSeen(file)) {
                String why = workspace.wasSeen(file)
                        ? " has changed since you read it"
                        : " exists, and you have not read it";
                throw new ToolException(workspace.name(file) + why + ". Nothing was written. Call read_file first.");
            }
        }
        AtomicFile.write(file, (exists ? inTheFormOf(file, content) : content).getBytes(UTF_8));
        workspace.markSeen(file);
        return (exists ? "Replaced " : "Created ") + workspace.name(file) + ": "
                + Text.count(content.lines().count(), "line") + ".";
    }

    /** The model is never shown a file's encoding, byte order mark or line ends, so it cannot be the one to keep them. */
    private String inTheFormOf(Path file, String content) throws ToolException, IOException {
        String old;
        try (InputStream in = Files.newInputStream(file)) {
            old = new String(in.readNBytes(1024 * 1024), UTF_8);
        }
        if (content.contains("\uFFFD") && old.contains("\uFFFD")) {
            throw new ToolException(workspace.name(file)
                    + " is not UTF-8, and this would destroy what you could not read. Use edit_file.");
        }
        boolean crlf = old.contains("\r\n") && !old.replace("\r\n", "").contains("\n") && !content.contains("\r");
        return (old.startsWith("\uFEFF") && !content.startsWith("\uFEFF") ? "\uFEFF" : "")
                + (crlf ? content.replace("\n", "\r\n") : content);
    }
}
