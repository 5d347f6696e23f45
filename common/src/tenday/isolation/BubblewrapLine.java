package tenday.isolation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import tenday.process.FileNames;

/** Bubblewrap's command line. It starts from an empty file system, and each mount covers what is under it. */
public final class BubblewrapLine {
    private final List<String> words = new ArrayList<>();

    /** What it starts ends with us, and cannot type into our terminal. */
    public BubblewrapLine(String bwrap) {
        with(bwrap, "--die-with-parent", "--new-session", "--proc", "/proc", "--dev", "/dev");
    }

    public BubblewrapLine with(String... options) {
        words.addAll(List.of(options));
        return this;
    }

    public void readOnly(Path path) {
        with("--ro-bind", FileNames.spell(path), FileNames.spell(path));
    }

    public void writable(Path path) {
        with("--bind", FileNames.spell(path), FileNames.spell(path));
    }

    /** A folder that ends with the command. */
    public void emptyFolder(String folder, OptionalLong maxBytes) {
        maxBytes.ifPresent(bytes -> with("--size", "" + bytes));
        with("--tmpfs", folder);
    }

    /** All the words before the command. Whatever was not mounted as writable is read-only. */
    public List<String> startingIn(String folder) {
        return List.copyOf(with("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", folder).words);
    }
}
