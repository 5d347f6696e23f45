package tenday.tools;

import java.io.IOException;
import java.util.function.Predicate;
import tenday.files.Workspace;
import tenday.search.FileWalk;
import tenday.search.FoundFile;
import tenday.search.RequiredText;
import tenday.text.Utf8;

/** What a search learns from one read of a file, without going through its lines. */
enum Glance {
    UNREADABLE,
    PROTECTED,
    BINARY,
    NO_MATCH,
    WORTH_READING;

    private static final int MOST_BYTES = 256 * 1024;

    static Glance at(FileWalk.File found, Predicate<FoundFile> showable, RequiredText required) {
        try {
            FoundFile file = new FoundFile(found.path(), found.size(), MOST_BYTES);
            if (!showable.test(file)) {
                return PROTECTED;
            }
            if (file.size() > 0 ? file.start(8192).indexOf(0) >= 0 : Workspace.isBinary(file.path())) {
                return BINARY;
            }
            // A file that is not UTF-8 is read, so that the search can say so.
            return file.text()
                            .filter(text -> !Utf8.isGarbled(text) && !required.mayBeIn(text))
                            .isPresent()
                    ? NO_MATCH
                    : WORTH_READING;
        } catch (IOException e) {
            return UNREADABLE;
        }
    }
}
