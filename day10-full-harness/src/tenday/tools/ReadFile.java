package tenday.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import tenday.files.Lines;
import tenday.files.Workspace;
import tenday.loop.Access;
import tenday.loop.Arguments;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.text.Text;

/** Shows one page of a file. */
public record ReadFile(Workspace workspace) implements Tool {
    private static final int DEFAULT_LINES = 500;
    private static final int MAX_LINE = 2_000;
    private static final int MAX_PAGE = 24_000;
    private static final int MAX_LINES_TRACKED = 1_000_000;
    static final ToolSpec SPEC = ToolSpec.of("read_file", """
            Read a text file. Each line comes after its number and a tab, which are not part of the file. A long
            file comes a page at a time, and the last line says how to go on.
            """, """
            {"type": "object", "required": ["path"], "properties": {
              "path": {"type": "string", "description": "Relative to the project folder"},
              "offset": {"type": "integer", "minimum": 1, "description": "First line to show, from 1"},
              "limit": {"type": "integer", "minimum": 1, "description": "Most lines to show, default 500"}}}
            """)
            .declaring(arguments -> List.of(new Access(Access.Kind.READ, arguments.text("path"))));

    @Override
    public ToolSpec spec() {
        return SPEC;
    }

    @Override
    public boolean readOnly(Arguments arguments) {
        return true;
    }

    @Override
    public String run(Arguments arguments) throws ToolException, IOException, InterruptedException {
        Path file = workspace.resolve(arguments.text("path"));
        int offset = arguments.positive("offset", 1);
        long end = (long) offset + arguments.positive("limit", DEFAULT_LINES);
        workspace.requireText(file);

        StringJoiner page = new StringJoiner("\n").setEmptyValue("[the file is empty]");
        BitSet shownWhole = new BitSet();
        boolean utf8 = true;
        boolean more = false;
        try (Lines lines = new Lines(file, 4 * MAX_LINE)) {
            while (!more && lines.next()) {
                more = lines.number() >= end || page.length() >= MAX_PAGE;
                if (!more && lines.number() >= offset) {
                    String text = lines.text();
                    boolean cut = text.length() > MAX_LINE;
                    page.add(lines.number() + "\t" + Text.shorten(text, MAX_LINE) + (cut ? PageNotes.LINE_CUT : ""));
                    shownWhole.set((int) Math.min(lines.number(), MAX_LINES_TRACKED), !cut);
                    utf8 &= lines.isUtf8();
                }
            }
            if (offset > Math.max(1, lines.number())) {
                throw new ToolException(workspace.name(file) + " has only " + Text.count(lines.number(), "line")
                        + ". Use a smaller offset.");
            }
            if (!utf8) {
                page.add(PageNotes.NOT_UTF_8);
            }
            if (more) {
                page.add(PageNotes.more(lines.number()));
            }
            workspace.markSeen(file, shownWhole, more ? -1 : lines.number());
        }
        return page.toString();
    }
}
