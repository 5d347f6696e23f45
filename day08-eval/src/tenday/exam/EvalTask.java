package tenday.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import tenday.process.FileNames;
import tenday.run.Stop;
import tenday.text.UserText;

/**
 * A task's folder, held in memory from the start. Whatever an agent does to the disk, it is graded by the check
 * that the eval began with. docs/evals.md describes the folder.
 */
public final class EvalTask {
    private static final long MAX_BYTES = 20 * 1024 * 1024;
    private static final List<String> TEXTS = List.of("prompt.md", "check.sh", "setup.sh", "solution.sh");

    /** Null content makes it a folder. */
    @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
    private record Entry(byte @Nullable [] content, boolean executable) {}

    private final String name;
    private final Map<Path, Entry> files = new TreeMap<>();

    EvalTask(Path folder) throws Stop, IOException {
        name = FileNames.spell(folder).replaceFirst(".*/", "");
        long bytes = 0;
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.skip(1).toList()) {
                bytes += Files.isRegularFile(file) ? Files.size(file) : 0;
                if (bytes > MAX_BYTES
                        || Files.isSymbolicLink(file)
                        || !(Files.isRegularFile(file) || Files.isDirectory(file))) {
                    throw Stop.usage(file
                            + ": a task holds only ordinary files, 20 MB in all. Have its setup.sh make the rest.");
                }
                add(folder.relativize(file), file);
            }
        }
        for (String needed : List.of("prompt.md", "check.sh")) {
            if (text(needed).isBlank()) {
                throw Stop.usage(folder + " needs a " + needed + " that is not empty.");
            }
        }
    }

    /** Our own files are read as people save them. The workspace's keep their bytes. */
    private void add(Path relative, Path file) throws Stop, IOException {
        String lower = relative.toString().toLowerCase(Locale.ROOT);
        if (TEXTS.contains(lower)) {
            String text = UserText.readStrictly(file);
            files.put(Path.of(lower), new Entry(text.getBytes(UTF_8), false));
        } else {
            String top = relative.getName(0).toString().toLowerCase(Locale.ROOT);
            Path key = top.matches("workspace|solution")
                    ? Path.of(top).resolve(relative.getName(0).relativize(relative))
                    : relative;
            files.put(
                    key,
                    new Entry(Files.isDirectory(file) ? null : Files.readAllBytes(file), Files.isExecutable(file)));
        }
    }

    public String name() {
        return name;
    }

    /** Empty if the task has no such file. */
    String text(String file) {
        Entry entry = files.get(Path.of(file));
        return entry == null || entry.content() == null ? "" : new String(entry.content(), UTF_8);
    }

    boolean hasSolution() {
        return files.containsKey(Path.of("solution")) || !text("solution.sh").isBlank();
    }

    /** Writes out one of its folders, or with "" the whole task. */
    void copy(String part, Path target) throws IOException {
        Files.createDirectories(target);
        for (var file : files.entrySet()) {
            if (part.isEmpty() || file.getKey().startsWith(part)) {
                Path copy = target.resolve(Path.of(part).relativize(file.getKey()));
                byte[] content = file.getValue().content();
                if (content == null) {
                    Files.createDirectories(copy);
                } else {
                    Files.write(copy, content)
                            .toFile()
                            .setExecutable(file.getValue().executable());
                }
            }
        }
    }

    void addTo(CRC32C checksum) {
        Map<String, byte[]> sameOnEverySystem = new TreeMap<>();
        files.forEach((path, entry) -> sameOnEverySystem.put(
                path.toString().replace(File.separatorChar, '/'), requireNonNullElse(entry.content(), new byte[0])));
        sameOnEverySystem.forEach((path, content) -> {
            checksum.update((name + "/" + path).getBytes(UTF_8));
            checksum.update(content);
        });
    }
}
