package tenday.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import tenday.process.FileNames;

/**
 * The files in a repository's index, to which no ignore rule applies. It is read here, as gitformat-index(5) describes
 * it, because asking git could run a program that a stranger's repository names.
 */
public record TrackedFiles(Path root, NavigableSet<String> names) {
    private static final int SIGNATURE = 0x44495243; // DIRC
    private static final int STAT_AND_HASH_BYTES = 60;
    private static final int HAS_MORE_FLAGS = 0x4000;
    private static final int MAX_BYTES = 20_000_000;

    public static TrackedFiles around(Path folder) {
        Path root = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(GitIgnore::isRepository)
                .findFirst()
                .orElse(folder);
        TrackedFiles tracked = new TrackedFiles(root, new TreeSet<>());
        Path index = root.resolve(".git/index");
        if (Files.isRegularFile(index)) {
            try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(index)))) {
                tracked.read(in);
            } catch (IOException e) {
                // The rest counts as ignored, and a search says what it skips.
            }
        }
        return tracked;
    }

    /** Whether this file is tracked, or one in this folder. */
    public boolean include(Path path) {
        String name = FileNames.relative(root, path);
        String next = names.ceiling(name + "/");
        return names.contains(name) || (next != null && next.startsWith(name + "/"));
    }

    private void read(DataInputStream in) throws IOException {
        int version = in.readInt() == SIGNATURE ? in.readInt() : 0;
        int entries = version == 2 || version == 3 ? in.readInt() : 0;
        for (int i = 0, bytes = 0; i < entries && bytes < MAX_BYTES; i++) {
            in.skipNBytes(STAT_AND_HASH_BYTES);
            int flags = in.readUnsignedShort();
            int flagBytes = (flags & HAS_MORE_FLAGS) == 0 ? 2 : 4;
            in.skipNBytes(flagBytes - 2);
            byte[] name = in.readNBytes(flags & 0xFFF);
            in.skipNBytes(8 - (STAT_AND_HASH_BYTES + flagBytes + name.length) % 8); // Each entry is padded.
            names.add(new String(name, UTF_8));
            bytes += STAT_AND_HASH_BYTES + name.length;
        }
    }
}
