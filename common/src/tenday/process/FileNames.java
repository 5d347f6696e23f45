package tenday.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;

/** File names in UTF-8 whatever the locale. Under LC_ALL=C, only a URI can carry their bytes into a Path and out. */
public final class FileNames {
    private static final int MAX_LINKS = 40;

    private FileNames() {}

    /** Throws {@link InvalidPathException} if no file can have this name. */
    public static Path resolve(Path folder, String path) {
        try {
            return folder.resolve(Platform.isWindows(folder.getFileSystem()) ? withDrive(path) : path);
        } catch (InvalidPathException e) {
            if (Platform.isWindows(folder.getFileSystem())
                    || path.contains("\0")
                    || !UTF_8.newEncoder().canEncode(path)) {
                throw e;
            }
            Path resolved = path.startsWith("/") ? requireNonNull(folder.getRoot()) : folder;
            for (String part : path.split("/", -1)) {
                if (!part.isEmpty()) {
                    resolved = resolved.resolve(Path.of(URI.create(
                                    "file:///" + HexFormat.of().withPrefix("%").formatHex(part.getBytes(UTF_8))))
                            .getFileName());
                }
            }
            return resolved;
        }
    }

    /** Git Bash writes C:/work as /c/work, and a model copies that. */
    private static String withDrive(String path) {
        return path.replaceFirst("^/([a-zA-Z])(/|$)", "$1:/");
    }

    private static boolean isInProc(Path path) {
        return !Platform.isWindows(path.getFileSystem()) && path.startsWith("/proc");
    }

    /** An absolute path as text, with forward slashes. */
    public static String spell(Path file) {
        String path = file.toString();
        if (Platform.isWindows(file.getFileSystem())) {
            path = path.replace('\\', '/');
        } else if (!file.isAbsolute() || !isAscii(path)) { // A URI is slow to make, since it asks the disk.
            path = file.toUri().getPath();
        }
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    /** The path from a folder to a file inside it. */
    public static String relative(Path folder, Path file) {
        String rest = spell(file).substring(spell(folder).length());
        return rest.startsWith("/") ? rest.substring(1) : rest;
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                return false;
            }
        }
        return true;
    }

    /** Like {@link Path#toRealPath}, but also for a file that is yet to be made, and for a link to one. */
    public static Path real(Path path) throws IOException {
        return real(path, 0);
    }

    private static Path real(Path path, int links) throws IOException {
        if (links > MAX_LINKS) {
            throw new FileSystemException(spell(path), null, "Too many levels of symbolic links");
        }
        Path real = requireNonNull(path.getRoot());
        for (Path part : path) {
            // The links in /proc lead somewhere else for each process, so following them here would mislead.
            real = isInProc(real) ? real.resolve(part) : real.resolve(part).normalize();
            if (!isInProc(real) && Files.isSymbolicLink(real)) {
                real = real(real.resolveSibling(Files.readSymbolicLink(real)), links + 1);
            }
        }
        return isInProc(real) ? real : spelledAsOnDisk(real);
    }

    /** On Windows a folder may be a junction, or go by a short name such as GIT~1, and neither counts as a link. */
    private static Path spelledAsOnDisk(Path path) throws IOException {
        Path parent = path.getParent();
        return Files.exists(path)
                ? path.toRealPath()
                : parent == null ? path : spelledAsOnDisk(parent).resolve(path.getFileName());
    }
}
