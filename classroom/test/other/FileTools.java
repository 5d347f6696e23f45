package other;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import other.Conversation.Snapshot;

/**
 * Reads and changes files. A file is held as one char for each byte, so that an edit leaves bytes
 * that are not UTF-8 as they were.
 */
final class FileTools {
    private final Approvals approvals;
    private final Conversation conversation;

    FileTools(Approvals approvals, Conversation conversation) {
        this.approvals = approvals;
        this.conversation = conversation;
    }

    Outcome read(Arguments arguments) throws IOException {
        Path file = existing(arguments.text("path"));
        String bytes = Files.readString(file, ISO_8859_1);
        String text = new String(bytes.getBytes(ISO_8859_1), UTF_8);
        List<String> lines = text.lines().toList();
        int first = Math.min(arguments.positive("offset", 1) - 1, lines.size());
        int count = Math.min(arguments.positive("limit", lines.size()), lines.size() - first);

        StringBuilder chosen = new StringBuilder();
        for (int index = first; index < first + count; index++) {
            chosen.append(Variant.pick("", (index + 1) + "| "))
                    .append(lines.get(index))
                    .append('\n');
        }
        String full = chosen.toString();
        String shown = Shortened.of(full);
        boolean whole = count == lines.size() && shown.equals(full);
        Snapshot snapshot = whole ? new Snapshot(file.toString(), bytes, false) : Snapshot.NONE;
        return new Outcome(shown.isBlank() ? "(bare)" : shown, snapshot);
    }

    Outcome write(Arguments arguments) throws IOException {
        Path file = Workspace.follow(arguments.text("path"));
        String content = arguments.text("content");
        String old = "";
        if (Files.exists(file)) {
            old = Files.readString(existing(arguments.text("path")), ISO_8859_1);
            if (!conversation.knows(file, old)) {
                throw new FailedCall("Hands off until you have had all of it, as it is now, from read_file.");
            }
        }
        String bytes = encodeLike(old, content);
        Files.createDirectories(file.getParent());
        Files.writeString(file, bytes, ISO_8859_1);
        return new Outcome("Safely stored.", new Snapshot(file.toString(), bytes, true));
    }

    Outcome edit(Arguments arguments) throws IOException {
        Path file = existing(arguments.text("path"));
        String bytes = Files.readString(file, ISO_8859_1);
        String before = encodeLike(bytes, arguments.text("old_text"));
        String after = encodeLike(bytes, arguments.text("new_text"));
        int place = bytes.indexOf(before);
        if (before.isEmpty() || place < 0) {
            throw new FailedCall("Untouched: old_text matches no passage.");
        }
        boolean everywhere = Variant.since(3) && arguments.flag("replace_all");
        if (!everywhere && place != bytes.lastIndexOf(before)) {
            throw new FailedCall("Untouched: old_text has twins. Quote more, or set replace_all.");
        }
        Files.writeString(file, bytes.replace(before, after), ISO_8859_1);
        return new Outcome("Passage swapped.");
    }

    Outcome move(Arguments arguments) throws IOException {
        Path from = existing(arguments.text("from"));
        Path to = Workspace.follow(arguments.text("to"));
        if (Files.exists(to)) {
            throw new FailedCall("Untouched: " + arguments.text("to") + " is taken.");
        }
        Files.createDirectories(to.getParent());
        Files.move(from, to);
        return new Outcome("Shifted over.");
    }

    private Path existing(String path) {
        Path file = Workspace.follow(path);
        if (!Files.exists(file)) {
            throw new FailedCall("No trace of " + path + ". On hand:\n" + Listing.upTo(600, approvals));
        }
        if (!Files.isRegularFile(file)) {
            throw new FailedCall(path + " is no ordinary file.");
        }
        return file;
    }

    private static String encodeLike(String file, String text) {
        String bytes = new String(text.getBytes(UTF_8), ISO_8859_1);
        boolean allCrLf = file.contains("\r\n") && !file.replace("\r\n", "").contains("\n");
        return allCrLf ? bytes.replace("\r\n", "\n").replace("\n", "\r\n") : bytes;
    }
}
