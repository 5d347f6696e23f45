package tenday.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import tenday.loop.ToolException;

/** The folder that the agent works in, and which of its files the model has seen. */
public final class Workspace {
    private final Path root;
    private final Map<Path, String> seen = new ConcurrentHashMap<>();

    public Workspace(Path root) {
        this.root = root;
    }

    public Path root() {
        return root;
    }

    /** The file that a path from the model really means: absolute, with links and {@code ..} followed. */
    public Path resolve(String path) throws ToolException, IOException {
        return FileNames.real(asWritten(path));
    }

    /** The path made absolute, with nothing followed. */
    public Path asWritten(String path) throws ToolException {
        if (path.isEmpty() || path.indexOf(0) >= 0 || path.length() > 4096) {
            throw new ToolException("That is not a path. Give one relative to the project folder.");
        }
        return FileNames.resolve(
                root, path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path);
    }

    /** The name to show the model: relative, if the file is inside the workspace. */
    public String name(Path file) {
        return file.equals(root) ? "." : file.startsWith(root) ? FileNames.relative(root, file) : FileNames.spell(file);
    }

    /** Refuses whatever would block or be gibberish: a folder, a pipe, a device, a binary file. */
    public void requireText(Path file) throws ToolException, IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (attributes.isDirectory()) {
            throw new ToolException(name(file) + " is a folder. List it with bash.");
        }
        if (!attributes.isRegularFile()) {
            throw new ToolException(name(file) + " is a pipe, socket or device. Only ordinary files can be used.");
        }
        if (isBinary(file)) {
            throw new ToolException(name(file) + " is binary or UTF-16. Inspect or convert it with bash.");
        }
    }

    public static boolean isBinary(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(8192), ISO_8859_1).indexOf(0) >= 0;
        }
    }

    public void markSeen(Path file) throws IOException {
        seen.put(file, fingerprint(file));
    }

    public boolean wasSeen(Path file) {
        return seen.containsKey(file);
    }

    public boolean isAsSeen(Path file) throws IOException {
        return wasSeen(file) && fingerprint(file).equals(seen.get(file));
    }

    /** Goes by content, since a quick change can keep both size and time. Only a huge file goes by those. */
    private static String fingerprint(Path file) throws IOException {
        long size = Files.size(file);
        if (size > 16 * 1024 * 1024) {
            return size + " " + Files.getLastModifiedTime(file);
        }
        try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            return in.transferTo(OutputStream.nullOutputStream()) + " "
                    + in.getChecksum().getValue();
        }
    }
}
