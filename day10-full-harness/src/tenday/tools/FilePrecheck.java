package tenday.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Predicate;
import tenday.files.Workspace;
import tenday.search.FileWalk;
import tenday.search.FoundFile;
import tenday.search.RequiredText;
import tenday.text.Utf8;

/** What a search learns from one read of a file, without going through its lines. */
record FilePrecheck(Path file, Kind kind) {
    private static final int MOST_BYTES = 256 * 1024;

    enum Kind {
        LEFT_OUT,
        PROTECTED,
        BINARY,
        NO_MATCH,
        WORTH_READING
    }

    static FilePrecheck at(FileWalk.File found, Predicate<FoundFile> showable, RequiredText required) {
        try {
            return new FilePrecheck(
                    found.path(), kindOf(new FoundFile(found.path(), found.size(), MOST_BYTES), showable, required));
        } catch (IOException unreadable) {
            return new FilePrecheck(found.path(), Kind.LEFT_OUT);
        }
    }

    private static Kind kindOf(FoundFile file, Predicate<FoundFile> showable, RequiredText required)
            throws IOException {
        if (!showable.test(file)) {
            return Kind.PROTECTED;
        }
        if (file.size() > 0 ? file.start(8192).indexOf(0) >= 0 : Workspace.isBinary(file.path())) {
            return Kind.BINARY;
        }
        // A file that is not UTF-8 is read, so that the search can say so.
        return file.text()
                        .filter(text -> !Utf8.isGarbled(text) && !required.mayBeIn(text))
                        .isPresent()
                ? Kind.NO_MATCH
                : Kind.WORTH_READING;
    }
}
