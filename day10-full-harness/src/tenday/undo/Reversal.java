package tenday.undo;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tenday.files.AtomicFile;
import tenday.files.Workspace;

/** Puts a turn's files back. Every path is checked, and every content is written to a draft, before the first is touched. */
final class Reversal {
    /** Why each of these cannot be put back. */
    final Map<Path, String> obstacles = new TreeMap<>();

    /** Those that can, a folder before what is in it. */
    final List<Change> possible = new ArrayList<>();

    private final Map<Path, Change> all;
    private final Map<Path, Path> drafts = new HashMap<>();

    Reversal(TurnChanges turn) {
        all = turn.byFile();
        for (Change change : all.values()) {
            try {
                if (isNeeded(change)) {
                    possible.add(change);
                }
            } catch (IOException e) {
                obstacles.put(change.file(), String.valueOf(e.getMessage()));
            }
        }
    }

    /** One that is as it was is passed over, so an undo that was cut short can be tried again. */
    private boolean isNeeded(Change change) throws IOException {
        if (!change.obstacle().isEmpty()) {
            throw new IOException(change.obstacle());
        }
        Path file = change.file();
        FileState now = FileState.at(file);
        if (now.isLike(change.before())) {
            return false;
        }
        // A folder on the way may have become a link, to somewhere that the agent may not write.
        Path folder = lastingFolder(file);
        if (!now.isLike(change.after())
                || !Stamp.isReal(folder)
                || (obstacles.containsKey(file.getParent()) && !Stamp.isReal(requireNonNull(file.getParent())))) {
            throw new IOException("it has changed since");
        } else if (now.kind() == FileState.Kind.FOLDER && change.isOfAFile() && holdsOthers(file)) {
            throw new IOException("it is now a folder, with other files in it");
        } else if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new IOException("its folder cannot be written to");
        } else if (now.kind() == FileState.Kind.FILE
                && change.before().kind() == FileState.Kind.FILE
                && Workspace.hasOtherNames(file)) {
            throw new IOException("it has another name, a hard link");
        }
        return true;
    }

    private boolean holdsOthers(Path folder) throws IOException {
        try (Stream<Path> inside = Files.walk(folder)) {
            return !inside.allMatch(all::containsKey);
        } catch (UncheckedIOException e) {
            return true;
        }
    }

    /** The nearest one above that is there now, and that the turn did not touch. */
    private Path lastingFolder(Path file) {
        Path folder = requireNonNull(file.getParent());
        return all.containsKey(folder) || !Files.exists(folder, LinkOption.NOFOLLOW_LINKS)
                ? lastingFolder(folder)
                : folder;
    }

    /** This is what needs room on the disk. If it throws, nothing has changed. */
    void writeDrafts() throws IOException {
        for (Change change : possible) {
            FileState wanted = change.before();
            Path draft = AtomicFile.draftIn(lastingFolder(change.file()));
            if (wanted.kind() == FileState.Kind.LINK) {
                drafts.put(change.file(), Files.createSymbolicLink(draft, Path.of(wanted.text())));
            } else if (wanted.kind() == FileState.Kind.FILE) {
                drafts.put(change.file(), draft);
                AtomicFile.writeDraft(
                        draft,
                        change.after().kind() == FileState.Kind.FILE && Files.isWritable(change.file())
                                ? change.file()
                                : null,
                        wanted.bytes());
            }
        }
    }

    /** Returns the changes that were made. */
    List<Change> apply() throws IOException {
        List<Change> made = new ArrayList<>(possible);
        for (int i = possible.size() - 1; i >= 0; i--) {
            Change change = possible.get(i);
            try {
                if (change.after().kind() != change.before().kind()
                        && change.after().kind() != FileState.Kind.ABSENT) {
                    Files.delete(change.file());
                }
            } catch (DirectoryNotEmptyException inUse) {
                made.remove(i); // Something else lives there now.
            }
        }
        for (Change change : possible) {
            Path draft = drafts.get(change.file());
            if (draft != null) {
                Files.createDirectories(requireNonNull(change.file().getParent()));
                Files.move(draft, change.file(), StandardCopyOption.ATOMIC_MOVE);
            } else if (change.before().kind() == FileState.Kind.FOLDER) {
                Files.createDirectories(change.file());
            }
        }
        for (Change change : possible) {
            if (change.before().mode() >= 0) {
                Files.setAttribute(change.file(), "unix:mode", change.before().mode());
            }
        }
        return made;
    }

    void deleteDrafts() {
        drafts.values().forEach(draft -> draft.toFile().delete());
    }
}
