package tenday.undo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tenday.process.FileNames;
import tenday.process.Platform;

/**
 * What the disk says of a path, without reading it. No command can set the change time back.
 *
 * @param mode the permission bits, or -1 where there are none
 */
record Stamp(FileState.Kind kind, int mode, long size, long inode, long modified, long changed) {
    static final Stamp ABSENT = new Stamp(FileState.Kind.ABSENT, -1, 0, 0, 0, 0);

    private static final String BASIC = "isRegularFile,isDirectory,isSymbolicLink,isOther,size,lastModifiedTime";
    private static final String ATTRIBUTES = Platform.isWindows() ? BASIC : "unix:mode,ino,ctime," + BASIC;

    /** For a path that may have a link on its way. What lies behind a link is another path. */
    static Stamp ofAny(Path path) {
        return isReal(requireNonNull(path.getParent())) ? of(path) : ABSENT;
    }

    static boolean isReal(Path folder) {
        try {
            return FileNames.real(folder).equals(folder);
        } catch (IOException loopOfLinks) {
            return false;
        }
    }

    static Stamp of(Path path) {
        try {
            Map<String, Object> facts = Files.readAttributes(path, ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
            FileState.Kind kind = Boolean.TRUE.equals(facts.get("isOther"))
                    ? FileState.Kind.UNKNOWN
                    : Boolean.TRUE.equals(facts.get("isSymbolicLink"))
                            ? FileState.Kind.LINK
                            : Boolean.TRUE.equals(facts.get("isDirectory"))
                                    ? FileState.Kind.FOLDER
                                    : FileState.Kind.FILE;
            int mode = facts.get("mode") instanceof Integer bits && kind != FileState.Kind.LINK ? bits & 07777 : -1;
            long modified = number(facts.get("lastModifiedTime"));
            return new Stamp(
                    kind,
                    mode,
                    number(facts.get("size")),
                    number(facts.get("ino")),
                    modified,
                    facts.containsKey("ctime") ? number(facts.get("ctime")) : modified);
        } catch (AccessDeniedException e) {
            return new Stamp(FileState.Kind.UNKNOWN, -1, 0, 0, 0, 0);
        } catch (IOException e) {
            return ABSENT;
        }
    }

    private static long number(@Nullable Object fact) {
        return fact instanceof FileTime time
                ? time.to(TimeUnit.MICROSECONDS)
                : fact instanceof Long number ? number : 0;
    }

    boolean hasContent() {
        return kind == FileState.Kind.FILE || kind == FileState.Kind.LINK;
    }

    /** A file's bytes, or where a link leads. */
    byte[] read(Path path) throws IOException {
        if (kind == FileState.Kind.LINK) {
            return Files.readSymbolicLink(path).toString().getBytes(UTF_8);
        } else if (size > FileState.MAX_BYTES) {
            throw new IOException("it is larger than 4 MB");
        }
        try (InputStream in = Files.newInputStream(path, LinkOption.NOFOLLOW_LINKS)) {
            return in.readNBytes((int) size);
        }
    }
}
