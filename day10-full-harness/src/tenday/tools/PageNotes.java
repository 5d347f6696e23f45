package tenday.tools;

import java.util.regex.Pattern;
import tenday.loop.ToolException;

/** What read_file says about a page. A model that copies a page may take these for part of the file. */
final class PageNotes {
    static final String LINE_CUT = " [line cut; bash can show the rest]";
    static final String NOT_UTF_8 =
            "[this file is not UTF-8, so some characters above are wrong; iconv can convert it]";
    private static final String MORE = "[there is more: go on with offset=";
    // What stands in the place of the middle of any long result.
    private static final String GAP = "\\[… (.* left out|cut to fit .*) …]";
    private static final Pattern ANY = Pattern.compile("(?m)(^" + GAP + "|^" + Pattern.quote(MORE) + "\\d+]|^"
            + Pattern.quote(NOT_UTF_8) + "|" + Pattern.quote(LINE_CUT) + ")$");

    private PageNotes() {}

    static String more(long offset) {
        return MORE + offset + "]";
    }

    static void requireNoneIn(String text) throws ToolException {
        var note = ANY.matcher(text);
        if (note.find()) {
            throw new ToolException(
                    "Nothing was written. " + note.group().strip()
                            + " is a note from read_file or another tool, and not part of any file. Send only the file's own text.");
        }
    }
}
