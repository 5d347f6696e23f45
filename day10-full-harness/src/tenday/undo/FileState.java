package tenday.undo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;

/**
 * What is at a path.
 *
 * @param content as Latin-1, which keeps every byte
 * @param mode the permission bits, or -1 if they are not known
 */
record FileState(Kind kind, String content, int mode) {
    static final int MAX_BYTES = 4 * 1024 * 1024;
    static final FileState ABSENT = new FileState(Kind.ABSENT, "", -1);
    static final FileState UNKNOWN = new FileState(Kind.UNKNOWN, "", -1);

    enum Kind {
        ABSENT,
        FILE,
        LINK,
        FOLDER,
        UNKNOWN
    }

    static FileState at(Path path) throws IOException {
        Stamp stamp = Stamp.ofAny(path);
        return new FileState(
                stamp.kind(), stamp.hasContent() ? new String(stamp.read(path), ISO_8859_1) : "", stamp.mode());
    }

    boolean isLike(FileState other) {
        return kind == other.kind
                && content.equals(other.content)
                && (mode == other.mode || mode < 0 || other.mode < 0);
    }

    byte[] bytes() {
        return content.getBytes(ISO_8859_1);
    }

    String text() {
        return new String(bytes(), UTF_8);
    }
}
