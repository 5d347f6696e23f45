package tenday.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import tenday.loop.Conversation;
import tenday.loop.Hook;
import tenday.loop.ToolException;
import tenday.process.FileNames;
import tenday.setup.Folders;

/** The folder that the agent works in, and which of its files the model has seen. As a hook, it learns when that was. */
public final class Workspace implements Hook {
    private final Path root;
    private final String userHome;
    private final Map<Path, Version> seen = new ConcurrentHashMap<>();
    private final Set<Path> readInThisStep = ConcurrentHashMap.newKeySet();

    private record Version(String fingerprint, SeenLines lines) {}

    public Workspace(Path root, String userHome) {
        this.root = root;
        this.userHome = userHome;
    }

    public static Workspace of(Folders folders) {
        return new Workspace(folders.workspace(), folders.userHome());
    }

    public Path root() {
        return root;
    }

    /** The file that a path from the model really means: absolute, with links and {@code ..} followed. */
    public Path resolve(String path) throws ToolException, IOException {
        if (!Files.isDirectory(root)) { // A write would make it anew.
            throw new ToolException("The project folder has been moved or deleted. Stop, and tell the user.");
        }
        return FileNames.real(asWritten(path));
    }

    /** The path made absolute, with nothing followed. */
    public Path asWritten(String path) throws ToolException {
        if (path.isEmpty() || path.indexOf(0) >= 0 || path.length() > 4096) {
            throw new ToolException("That is not a path. Give one relative to the project folder.");
        }
        String name = path.startsWith("@") ? withoutMention(path) : path;
        return ToolPaths.resolve(root, name.equals("~") || name.startsWith("~/") ? userHome + name.substring(1) : name);
    }

    /** People put an @ before a file that they mention, and a model copies it. But a name can really start with one. */
    private String withoutMention(String path) throws ToolException {
        String first = path.split("/", -1)[0];
        if (Files.exists(ToolPaths.resolve(root, first), LinkOption.NOFOLLOW_LINKS)) {
            return path;
        }
        if (first.length() > 1 && Files.exists(ToolPaths.resolve(root, first.substring(1)))) {
            return path.substring(1);
        }
        throw new ToolException("There is no " + first + " here. If the @ only marks a mention, leave it out."
                + " If it is part of the name, write ./" + path);
    }

    /** The name to show the model: relative, if the file is inside the workspace. */
    public String name(Path file) {
        return name(root, file);
    }

    public static String name(Path root, Path file) {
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

    /** We replace a file by moving a new one into its place. Its other names would keep the old text. */
    public void requireOneName(Path file) throws ToolException, IOException {
        if (hasOtherNames(file)) {
            throw new ToolException(name(file) + " has another name, a hard link. Nothing was written."
                    + " Use bash: > changes it under all its names, and sed -i only under this one.");
        }
    }

    public static boolean hasOtherNames(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                && !Files.getAttribute(file, "unix:nlink").equals(1);
    }

    public static boolean isBinary(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(8192), ISO_8859_1).indexOf(0) >= 0;
        }
    }

    /** A page reaches the model only with the next request. A write that came in the same reply was made without it. */
    @Override
    public void beforeStep(int step, Conversation conversation) {

        readInThisStep.clear();
    }

    /** The model knows all of this file. */
    public void markSeen(Path file) throws IOException {
        linesOf(file).endsAfter(0);
    }

    /** The model was shown these lines, counted from 1. {@code lastLine} is the file's last, or -1 if it was not reached. */
    public void markSeen(Path file, BitSet shown, long lastLine) throws IOException {
        SeenLines lines = linesOf(file);
        if (lines.firstUnseen() > 0) {
            readInThisStep.add(file);
        }
        lines.add(shown);
        if (lastLine >= 0 && lines.firstUnseen() > 0) { // Unless it is known whole already.
            lines.endsAfter(lastLine);
        }
    }

    private SeenLines linesOf(Path file) throws IOException {
        Version now = new Version(fingerprint(file), new SeenLines());
        return seen.merge(file, now, (old, fresh) -> old.fingerprint().equals(fresh.fingerprint()) ? old : fresh)
                .lines();
    }

    /** The model no longer has all that it was shown of this file. */
    public void markUnseen(Path file) {
        seen.computeIfPresent(file, (same, old) -> new Version(old.fingerprint(), new SeenLines()));
    }

    /** Whether the model has seen all of the file as it is now. */
    public boolean isAsSeen(Path file) throws IOException {
        return whyUnseen(file).isEmpty();
    }

    /** Refuses to let content be replaced that the model has not seen. */
    public void requireSeen(Path file) throws ToolException, IOException {
        Optional<String> why = whyUnseen(file);
        if (why.isPresent()) {
            throw new ToolException(name(file) + why.get());
        }
        if (readInThisStep.contains(file)) {
            throw new ToolException(name(file) + " was read in this same reply, so you had not seen it yet."
                    + " Nothing was written. Use edit_file, or write it again with all that it should keep.");
        }
    }

    private Optional<String> whyUnseen(Path file) throws IOException {
        Version version = seen.get(file);
        if (version == null || !version.fingerprint().equals(fingerprint(file))) {
            return Optional.of(
                    (version == null ? " exists, and you have not read it" : " has changed since you read it")
                            + ". Nothing was written. Call read_file first.");
        }
        int line = version.lines().firstUnseen();
        return line == 0
                ? Optional.empty()
                : Optional.of(" has text that you have not seen, from line " + line
                        + ", and it would be lost. Nothing was written. Read the rest, or use edit_file.");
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
