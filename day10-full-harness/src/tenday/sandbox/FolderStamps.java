package tenday.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Tells whether a folder's entries may have changed. Adding, removing or renaming one sets the folder's change time,
 * which no command can set back.
 */
final class FolderStamps {
    private static final Set<String> KEEP_CHANGE_TIMES =
            Set.of("ext4", "xfs", "btrfs", "zfs", "f2fs", "overlay", "tmpfs", "apfs");
    // The times are coarse, so a second change soon after the first may leave no trace.
    private static final Duration SETTLED_AFTER = Duration.ofSeconds(2);

    private final Clock clock;
    private final Optional<Object> device;

    FolderStamps(Path top, Clock clock) {
        this.clock = clock;
        device = trustedDevice(top);
    }

    private static Optional<Object> trustedDevice(Path top) {
        try {
            return KEEP_CHANGE_TIMES.contains(Files.getFileStore(top).type())
                    ? Optional.of(Files.getAttribute(top, "unix:dev"))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Two stamps are equal only if the entries are the same. Take it before listing them. */
    Object of(Path folder) throws IOException {
        if (device.isPresent()) {
            Map<String, Object> stamp = Files.readAttributes(folder, "unix:dev,ino,ctime", LinkOption.NOFOLLOW_LINKS);
            if (device.get().equals(stamp.get("dev"))
                    && stamp.get("ctime") instanceof FileTime changed
                    && changed.toInstant().plus(SETTLED_AFTER).isBefore(clock.instant())) {
                return stamp;
            }
        }
        return new Object();
    }
}
