package tenday.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tenday.shell.HeadAndTail;
import tenday.shell.Output;

/** Gives each command an output that shows head and tail, and saves the whole in a file if anything was cut. */
public final class SavedOutputs implements Supplier<Output> {
    static final int MAX_BYTES = 32 * 1024 * 1024;
    static final int FILES_KEPT = 16;

    private final Path workspace;
    private final Path scratch;
    private final AtomicInteger saved = new AtomicInteger();

    /** The files go outside the workspace, where git and the model's own searches will not trip over them. */
    public SavedOutputs(Path workspace, Path scratch) {
        this.workspace = workspace;
        this.scratch = scratch;
    }

    @Override
    public Output get() {
        return new Saving();
    }

    private Path file(int number) {
        return scratch.resolve("output-" + number + ".txt");
    }

    private final class Saving implements Output {
        private final HeadAndTail shown = new HeadAndTail();
        private final StringBuilder unsaved = new StringBuilder();
        private @Nullable Path file;
        private long bytes;
        private @Nullable String trouble;

        @Override
        public synchronized void append(String piece) {
            shown.append(piece);
            if (trouble == null && bytes < MAX_BYTES && unsaved.append(piece).length() > HeadAndTail.LIMIT) {
                save();
            }
        }

        private void save() {
            try {
                if (file == null) {
                    int number = saved.incrementAndGet();
                    file = file(number);
                    Files.deleteIfExists(workspace.resolve(file(number - FILES_KEPT)));
                }
                byte[] content = unsaved.toString().getBytes(UTF_8);
                Files.write(workspace.resolve(file), content, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                bytes += content.length;
                unsaved.setLength(0);
            } catch (IOException e) {
                trouble = e.toString();
            }
        }

        @Override
        public synchronized String finish() {
            if (file == null) {
                return shown.finish();
            }
            save();
            String note = trouble != null
                    ? "The whole output could not be saved (" + trouble + "). Filter it with grep, head or tail."
                    : (bytes < MAX_BYTES ? "The whole output is in " : "The first 32 MB are in ") + file
                            + ": use search or read_file on it.";
            return shown.finish().stripTrailing() + "\n[" + note + "]\n";
        }
    }
}
