package tenday.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tenday.files.AtomicFile;
import tenday.files.EditableText;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.Arguments;
import tenday.loop.FileEdit;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.text.Text;

/** Replaces one exact piece of a file. It never guesses: no match, or more than one, is a refusal. */
public record EditFile(Workspace workspace) implements Tool {
    private static final int MAX_BYTES = 4 * 1024 * 1024;
    static final ToolSpec SPEC = ToolSpec.of("edit_file", """
            Replace old_text with new_text in a file. Copy old_text from the file exactly, with its indentation
            and without line numbers. It must occur exactly once, so include neighbouring lines if need be.
            """, """
            {"type": "object", "required": ["path", "old_text", "new_text"], "properties": {
              "path": {"type": "string"},
              "old_text": {"type": "string"},
              "new_text": {"type": "string"},
              "replace_all": {"type": "boolean", "description": "Replace every occurrence"}}}
            """)
            .declaring(arguments -> List.of(
                    new Access(Access.Kind.WRITE, arguments.text("path")),
                    new Access(
                            Access.Kind.READ, arguments.text("path")))); // An edit that misses shows the nearest lines.

    /** The text to be replaced is not in the file. */
    public static final class NoMatch extends ToolException {
        NoMatch(String name) {
            super("old_text is not in " + name + ". Nothing was changed.");
        }
    }

    @Override
    public ToolSpec spec() {
        return SPEC;
    }

    @SuppressWarnings("ArrayRecordComponent") // It is never compared or shared.
    private record Planned(Path file, byte[] before, byte[] after, String report) {}

    @Override
    public String run(Arguments arguments) throws ToolException, IOException {
        Planned edit = plan(arguments);
        boolean known = workspace.isAsSeen(edit.file());
        AtomicFile.write(edit.file(), edit.after());
        if (known) { // Editing a file is not the same as having read it.
            workspace.markSeen(edit.file());
        }
        return edit.report();
    }

    @Override
    public Optional<FileEdit> preview(Arguments arguments) throws ToolException, IOException {
        Planned edit = plan(arguments);
        return Optional.of(new FileEdit(plain(edit.before()), plain(edit.after())));
    }

    /** An edit never changes a line's end. */
    private static String plain(byte[] content) {
        return new String(content, UTF_8).replace("\r\n", "\n");
    }

    private Planned plan(Arguments arguments) throws ToolException, IOException {
        Path file = workspace.resolve(arguments.text("path"));
        String name = workspace.name(file);
        String oldText = arguments.text("old_text");
        String newText = arguments.text("new_text");
        if (oldText.isEmpty() || oldText.replace("\r\n", "\n").equals(newText.replace("\r\n", "\n"))) {
            throw new ToolException(
                    "old_text must not be empty or the same as new_text; line ends do not count. For a new file, use write_file.");
        }
        PageNotes.requireNoneIn(newText);
        workspace.requireText(file);
        workspace.requireOneName(file);
        if (Files.size(file) > MAX_BYTES) {
            throw new ToolException(name + " is larger than the limit of 4 MB. Change it with bash.");
        }

        byte[] before = Files.readAllBytes(file);
        EditableText text = new EditableText(before);
        if (!text.canSpell(oldText + newText)) {
            throw new ToolException(name + " is not UTF-8, so old_text and new_text must be ASCII. Or use bash.");
        }
        int[] matches = text.find(oldText);
        if (matches.length == 0) {
            throw new NoMatch(name);
        }
        if (text.maySplitACharacter(matches)) {
            throw new ToolException(name + " is not UTF-8, and old_text may start in the middle of a character there."
                    + " Nothing was changed. Start it at a space, or use bash.");
        }
        String lines = IntStream.of(matches)
                .limit(10)
                .mapToObj(match -> "" + text.lineOf(match))
                .collect(joining(", "));
        if (!arguments.flag("replace_all") && text.containsTwice(oldText)) {
            throw new ToolException("old_text is in " + name + " more than once (line " + lines
                    + "). Nothing was changed." + " Include neighbouring lines, or set replace_all.");
        }
        if ((long) matches.length * (newText.length() - oldText.length()) > MAX_BYTES) {
            throw new ToolException("That would add more than the limit of 4 MB to " + name + ". Change it with bash.");
        }

        String report = "Edited " + name + ": " + Text.count(matches.length, "replacement") + ", from line "
                + text.lineOf(matches[0]) + ".";
        return new Planned(file, before, text.replace(matches, oldText, newText), report);
    }
}
