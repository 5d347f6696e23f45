package tenday.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.zip.CRC32C;

/** Makes folders and files that only their owner can read. They hold whatever the agent has read. */
public final class PrivateFiles {
    private PrivateFiles() {}

    private static Path folder(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, only("rwx------", folder));
    }

    /** Leaves an existing file as it is. */
    public static Path file(Path file) throws IOException {
        folder(requireNonNull(file.getParent()));
        try {
            return Files.createFile(file, only("rw-------", file));
        } catch (FileAlreadyExistsException e) {
            return file;
        }
    }

    private static FileAttribute<?>[] only(String permissions, Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }

    /** Where the agent's home keeps what belongs to one workspace. The checksum of its path tells namesakes apart. */
    public static Path folderFor(Path workspace, Path home) {
        String path = FileNames.spell(workspace);
        String name = path.substring(path.lastIndexOf('/') + 1).replaceAll("[^\\w-]", "_");
        CRC32C checksum = new CRC32C();
        checksum.update(path.getBytes(UTF_8));
        return home.resolve("conversations")
                .resolve(name.substring(0, Math.min(40, name.length())) + "-" + Long.toHexString(checksum.getValue())
                        + Integer.toHexString(path.hashCode()));
    }
}
