package tenday.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tenday.loop.Event;
import tenday.loop.Listener;
import tenday.loop.Message;
import tenday.loop.Usage;
import tenday.process.PrivateFiles;
import tenday.run.Stop;
import tenday.text.Keys;

/** Saves one conversation, a line for each change. It only ever appends, so a crash can tear the last line and no other. */
public final class Journal implements Listener, AutoCloseable {
    private final Path path;
    private final Keys keys;
    private final Listener listener;
    private final StringBuilder unwritten = new StringBuilder();
    private List<Message> recovered = List.of();
    private WorkState kept = WorkState.NOTHING;
    private volatile Usage spent = Usage.NONE;
    private @Nullable LockFile lock;
    // Not a channel, which an interruption would close.
    private @Nullable RandomAccessFile file;
    private boolean broken;

    Journal(Path path, Path workspace, Keys keys, Listener listener) {
        this.path = path;
        this.keys = keys;
        this.listener = listener;
        unwritten.append(SavedLines.start(workspace)).append('\n');
    }

    static String idOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.jsonl$", "");
    }

    public String id() {
        return idOf(path);
    }

    /** What the file held when it was opened. */
    public List<Message> recovered() {
        return recovered;
    }

    public WorkState kept() {
        return kept;
    }

    /** What the conversation has cost, in this run and in earlier ones. */
    public Usage spent() {
        return spent;
    }

    /** Subagents call this from their threads. */
    public synchronized void spend(Usage usage) {
        spent = spent.plus(usage);
        unwritten.append(SavedLines.spent(usage)).append('\n');
        flush();
    }

    /** Where something else of this conversation's is kept. */
    public Path sibling(String ending) {
        return path.resolveSibling(id() + ending);
    }

    public synchronized void keep(WorkState latest) {
        if (!latest.equals(kept)) {
            kept = latest;
            unwritten.append(SavedLines.kept(latest)).append('\n');
            flush();
        }
    }

    @Override
    public synchronized void on(Event event) {
        if (event instanceof Event.Added added) {
            recovered = List.of();
            unwritten.append(SavedLines.added(added.message())).append('\n');
            if (!(added.message() instanceof Message.SystemPrompt)) {
                flush();
            }
        } else if (event instanceof Event.Rewritten rewritten
                && !rewritten.messages().equals(recovered)) {
            recovered = List.of();
            unwritten.append(SavedLines.rewritten(rewritten.messages())).append('\n');
            flush();
        }
    }

    /** A full disk should cost the record, not the run. */
    private void flush() {
        try {
            if (!broken) {
                byte[] lines = keys.hide(unwritten.toString()).getBytes(UTF_8);
                if (lines.length >= SavedLines.MAX_LINE_BYTES) { // It could not be opened again.
                    throw new IOException("a message is larger than the limit of 256 MB");
                }
                open().write(lines);
            }
        } catch (IOException | Stop e) {
            broken = true;
            listener.on(new Event.Notice(
                    "warning",
                    "From here on the conversation is not saved: " + e.getMessage()
                            + "\nMake that folder writable, or set AGENT_HOME."));
        }
        unwritten.setLength(0);
    }

    /** Reads the file, cuts off a torn last line, and gives each call that was left waiting its result. */
    void recover() throws Stop, IOException {
        try {
            RandomAccessFile opened = open();
            SavedLines.Contents contents = SavedLines.read(path);
            opened.setLength(contents.soundBytes());
            opened.seek(contents.soundBytes());
            unwritten.setLength(0);
            unwritten.append(contents.endsInNewline() ? "" : "\n");
            List<Message> messages = new ArrayList<>(contents.messages());
            for (String call : contents.waitingCalls()) {
                Message result = new Message.Result(
                        call,
                        "Interrupted: the agent ended before this call did. It may or may not have taken effect.",
                        true);
                messages.add(result);
                on(new Event.Added(result));
            }
            recovered = List.copyOf(messages);
            kept = contents.kept();
            spent = contents.spent();
        } catch (Stop | IOException e) {
            close();
            throw e;
        }
    }

    private RandomAccessFile open() throws IOException, Stop {
        if (file == null) {
            lock = LockFile.take(PrivateFiles.file(sibling(".lock")))
                    .orElseThrow(() -> Stop.usage("Another agent has the conversation " + id()
                            + " open. End that one, or start a new conversation."));
            file = new RandomAccessFile(PrivateFiles.file(path).toFile(), "rw");
        }
        return file;
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
        if (lock != null) {
            lock.close();
        }
    }
}
