package tenday.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tenday.files.AtomicFile;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.Arguments;
import tenday.loop.FileEdit;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.secrets.Secrets;
import tenday.text.Text;
import tenday.text.Utf8;

/** Writes a whole file, but never over content that the model has not seen. */
public record WriteFile(Workspace workspace, Secrets secrets) implements Tool {
    static final ToolSpec SPEC = ToolSpec.of("write_file", """
            Create a file, with any folders it needs, or replace all of one that you have read with read_file. To
            change part of a file, use edit_file.
            """, """
            {"type": "object", "required": ["path", "content"], "properties": {
              "path": {"type": "string"},
              "content": {"type": "string"}}}
            """)
            .declaring(arguments -> List.of(new Access(Access.Kind.WRITE, arguments.text("path"))));

    @Override
    public ToolSpec spec() {
        return SPEC;
    }

    @Override
    public String run(Arguments arguments) throws ToolException, IOException {
        Path file = workspace.resolve(arguments.text("path"));
        boolean exists = Files.exists(file);
        AtomicFile.write(file, checkedContent(file, arguments).getBytes(UTF_8));
        workspace.markSeen(file);
        return (exists ? "Replaced " : "Created ") + workspace.name(file) + ": "
                + Text.count(arguments.text("content").lines().count(), "line") + ".";
    }

    @Override
    public Optional<FileEdit> preview(Arguments arguments) throws ToolException, IOException {
        Path file = workspace.resolve(arguments.text("path"));
        String after = checkedContent(file, arguments);
        return Optional.of(new FileEdit(Files.exists(file) ? Files.readString(file) : "", after));
    }

    private String checkedContent(Path file, Arguments arguments) throws ToolException, IOException {
        String content = arguments.text("content");
        if (arguments.text("path").endsWith("/")) {
            throw new ToolException("The path names a folder. Give a file's path; its folders are made for you.");
        }
        boolean exists = Files.exists(file);
        if (exists) {
            workspace.requireText(file);
            workspace.requireOneName(file);
            workspace.requireSeen(file);
        }
        PageNotes.requireNoneIn(content);
        return exists ? inTheFormOf(file, content) : content;
    }

    /** The model is never shown a file's byte order mark or line ends, so it cannot be the one to keep them. */
    private String inTheFormOf(Path file, String content) throws ToolException, IOException {
        byte[] bytes = Files.readAllBytes(file); // It is small enough for the model to have seen it all.
        if (!Utf8.isValid(bytes)) {
            throw new ToolException(workspace.name(file)
                    + " is not UTF-8, and this would change its encoding. Nothing was written. Use edit_file.");
        }
        String old = new String(bytes, UTF_8);
        if (secrets.areLost(old, content)) {
            throw new ToolException(
                    workspace.name(file)
                            + " holds a secret that you were not shown, and it would be lost. Nothing was written. Use edit_file.");
        }
        boolean crlf = old.contains("\r\n") && !old.replace("\r\n", "").contains("\n") && !content.contains("\r");
        return (old.startsWith("\uFEFF") && !content.startsWith("\uFEFF") ? "\uFEFF" : "")
                + (crlf ? content.replace("\n", "\r\n") : content);
    }
}
