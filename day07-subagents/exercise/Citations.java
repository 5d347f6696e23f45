import java.util.List;
import tenday.files.Workspace;

/** A report is evidence. This checks the part of it that code can check. */
public class Citations {
    /**
     * Finds each citation of the form {@code path:line "quoted text"}, and returns "path:line" for those that do not
     * hold, each once and in order. One holds if that line of that file in the workspace contains the text, however
     * either is spaced. An empty quotation never holds.
     */
    public static List<String> unsupported(String report, Workspace workspace) {
        return List.of(); // TODO: this believes everything.
    }
}
