package tenday.process;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;

/** Tells Windows from the rest. It goes by the file system, so that a test can stand one in. */
public final class Platform {
    private Platform() {}

    public static boolean isWindows() {
        return isWindows(FileSystems.getDefault());
    }

    public static boolean isWindows(FileSystem files) {
        return files.getSeparator().equals("\\");
    }
}
